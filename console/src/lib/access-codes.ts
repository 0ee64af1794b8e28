import type { AccessCode } from '@porchlight/shared/contract';
import { api, send, write } from './api.ts';

export const { useAccessCodesQuery, useGenerateCodeMutation, useDeleteCodeMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      accessCodes: build.query<AccessCode[], string>({
        queryFn: (propertyId) => send('GET /api/qrcode/:propertyId', { params: { propertyId } }),
        providesTags: ['AccessCodes'],
      }),
      generateCode: write(build, 'POST /api/qrcode/generate', ['AccessCodes', 'Properties']),
      deleteCode: write(build, 'DELETE /api/qrcode/:id', ['AccessCodes', 'Properties']),
    }),
  });
