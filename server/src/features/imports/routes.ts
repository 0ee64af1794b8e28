import { importText } from '@porchlight/shared/i18n/import-texts';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../http/api-error.ts';
import type { Router } from '../../http/router.ts';
import { readUpload } from '../../http/upload.ts';
import type { Read } from '../chores/chore-worker.ts';
import type { Context } from '../context.ts';
import { readFaqs } from '../faqs/faq-store.ts';
import { listProperties } from '../properties/list-properties.ts';
import { managedProperty } from '../properties/permissions.ts';
import type { ImportNote } from './formats/problem.ts';
import { writeFaqFile } from './formats/write-faq-file.ts';
import { importProperties, proposeProperties } from './import-properties.ts';
import { proposeFaqs } from './preview-faqs.ts';

const COSTLY = { perMinute: 120 };

const say = (language: Language, { key, values }: ImportNote) => importText(language, key, values);

const READ_SECONDS = 30;

async function readWith<T>(
  read: (upload: { file: Buffer; name: string }, limit: AbortSignal) => Promise<Read<T>>,
  request: FastifyRequest,
  language: Language,
): Promise<T> {
  const upload = await readUpload(request, LIMITS.importMegabytes);
  const limit = AbortSignal.timeout(READ_SECONDS * 1000);
  const result = await read(upload, limit).catch((error: NodeJS.ErrnoException): Read<T> => {
    if (limit.aborted || error.code === 'ERR_WORKER_OUT_OF_MEMORY')
      return { refusal: { key: 'tooHard' } };
    throw error;
  });
  if ('refusal' in result) throw new ApiError('UNREADABLE_FILE', say(language, result.refusal));
  return result.read;
}

export function importRoutes(route: Router, { db, bus, chores }: Context): void {
  route(
    'POST /api/faq/import/preview',
    async ({ caller, request, query: { propertyId, language = caller.user.language } }) => {
      const existing = propertyId
        ? await readFaqs(db, (await managedProperty(db, caller.id, propertyId)).id)
        : [];
      const read = await readWith((...task) => chores.run('readFaqs', ...task), request, language);
      const { questions, warnings } = proposeFaqs(read.questions, existing);
      return {
        questions,
        warnings: [...read.warnings, ...warnings].map((note) => say(language, note)),
      };
    },
    COSTLY,
  );

  route(
    'GET /api/faq/:propertyId/export',
    async ({ caller, params, query: { format }, reply }) => {
      const { id } = await managedProperty(db, caller.id, params.propertyId);
      reply.header('content-disposition', `attachment; filename="faqs.${format}"`);
      return writeFaqFile(await readFaqs(db, id), format);
    },
    COSTLY,
  );

  route(
    'POST /api/property/import/preview',
    async ({ caller, request, query: { language = caller.user.language } }) => {
      const read = await readWith(
        (...task) => chores.run('readProperties', ...task),
        request,
        language,
      );
      const { properties, warnings } = proposeProperties(
        read.properties,
        await listProperties(db, caller.id),
      );
      return {
        properties,
        warnings: [...read.warnings, ...warnings].map((note) => say(language, note)),
      };
    },
    COSTLY,
  );

  route(
    'POST /api/property/import',
    async ({ caller, body }) => {
      const propertyIds = await importProperties(db, caller.user, body.properties);
      await bus.publish('jobs');
      return { propertyIds };
    },
    { ...COSTLY, bodyLimit: LIMITS.importMegabytes * 1024 * 1024 },
  );
}
