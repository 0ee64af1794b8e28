import { importText } from '@porchlight/shared/i18n/import-texts';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { FastifyRequest } from 'fastify';
import { Capacity } from '../../domain/base/capacity.ts';
import { AppError } from '../../domain/base/errors.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { listProperties } from '../../domain/properties/list-properties.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Router } from '../../http/router.ts';
import { readUpload } from '../../http/upload.ts';
import type { Uses } from '../services.ts';
import type { ImportNote } from './formats/problem.ts';
import { writeFaqFile } from './formats/write-faq-file.ts';
import { importProperties, proposeProperties } from './import-properties.ts';
import type { Read, readFaqUpload, readSheetUpload, Upload } from './import-worker.ts';
import { proposeFaqs } from './preview-faqs.ts';

const COSTLY = { perMinute: 120 };

const say = (language: Language, { key, values }: ImportNote) => importText(language, key, values);

const READ_SECONDS = 30;

export function importRoutes(
  route: Router,
  { db, write, workers }: Uses<'db' | 'write' | 'workers'>,
): void {
  const reading = new Capacity(20, 'Too many files are being read. Try again shortly.');
  const faqReader = workers.task<typeof readFaqUpload>('import-worker', 'readFaqUpload');
  const sheetReader = workers.task<typeof readSheetUpload>('import-worker', 'readSheetUpload');

  async function readWith<T>(
    read: (upload: Upload, limit: AbortSignal) => Promise<Read<T>>,
    request: FastifyRequest,
    language: Language,
  ): Promise<T> {
    const upload = await readUpload(request, LIMITS.importMegabytes);
    const limit = AbortSignal.timeout(READ_SECONDS * 1000);
    const result = await reading
      .run(() => read(upload, limit))
      .catch((error: NodeJS.ErrnoException): Read<T> => {
        if (limit.aborted || error.code === 'ERR_WORKER_OUT_OF_MEMORY')
          return { refusal: { key: 'tooHard' } };
        throw error;
      });
    if ('refusal' in result) throw new AppError('UNREADABLE_FILE', say(language, result.refusal));
    return result.read;
  }

  route(
    'POST /api/faq/import/preview',
    COSTLY,
    async ({ caller, request, query: { propertyId, language = caller.user.language } }) => {
      const existing = propertyId
        ? await readFaqs(db, (await authorize(db, caller, 'knowledge:read', propertyId)).id)
        : [];
      const read = await readWith(faqReader, request, language);
      const { questions, warnings } = proposeFaqs(read.questions, existing);
      return {
        questions,
        warnings: [...read.warnings, ...warnings].map((note) => say(language, note)),
      };
    },
  );

  route(
    'GET /api/faq/:propertyId/export',
    COSTLY,
    async ({ caller, params, query: { format }, reply }) => {
      const { id } = await authorize(db, caller, 'knowledge:read', params.propertyId);
      reply.header('content-disposition', `attachment; filename="faqs.${format}"`);
      return writeFaqFile(await readFaqs(db, id), format);
    },
  );

  route(
    'POST /api/property/import/preview',
    COSTLY,
    async ({ caller, request, query: { language = caller.user.language } }) => {
      const read = await readWith(sheetReader, request, language);
      const { properties, warnings } = proposeProperties(
        read.properties,
        await listProperties(db, caller),
      );
      return {
        properties,
        warnings: [...read.warnings, ...warnings].map((note) => say(language, note)),
      };
    },
  );

  route(
    'POST /api/property/import',
    { ...COSTLY, bodyLimit: LIMITS.importMegabytes * 1024 * 1024 },
    async ({ caller, body }) => ({
      propertyIds: await write((tx) => importProperties(tx, caller.user, body.properties)),
    }),
  );
}
