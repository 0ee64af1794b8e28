import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { api, client, toQueryResult } from './api.ts';

export interface FaqList {
  faqs: Faq[];
  /** The ETag. A save sends it back, and is refused if the list has changed since. */
  version: string;
}

async function asList(pending: Promise<Response>): Promise<FaqList> {
  const response = await pending;
  return { faqs: await response.json(), version: response.headers.get('etag') ?? '*' };
}

const reads = api.injectEndpoints({
  endpoints: (build) => ({
    faqs: build.query<FaqList, string>({
      queryFn: (propertyId) =>
        toQueryResult(asList(client.send('GET /api/faq/:propertyId', { params: { propertyId } }))),
      providesTags: ['Secrets'],
    }),
  }),
});

export const { useFaqsQuery, useSaveFaqsMutation } = reads.injectEndpoints({
  endpoints: (build) => ({
    saveFaqs: build.mutation<
      FaqList,
      { propertyId: string; questions: FaqInput[]; version: string }
    >({
      async queryFn({ version, ...body }, { dispatch }) {
        const result = await toQueryResult(
          asList(client.send('POST /api/faq', { body, headers: { 'if-match': version } })),
        );
        if ('data' in result)
          dispatch(reads.util.updateQueryData('faqs', body.propertyId, () => result.data));
        return result;
      },
      invalidatesTags: ['Properties'],
    }),
  }),
});
