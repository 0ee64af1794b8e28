import { importText } from '@porchlight/shared/i18n/import-texts';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { FastifyRequest } from 'fastify';
import { OverLimit } from '../../adapters/worker-pool.ts';
import { Capacity } from '../../domain/base/capacity.ts';
import { AppError } from '../../domain/base/errors.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { codesOf } from '../../domain/knowledge/secrets.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { readUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';
import type { ImportNote } from './formats/problem.ts';
import { writeFaqFile } from './formats/write-faq-file.ts';
import { importProperties } from './import-properties.ts';
import type { Read, readFaqUpload, readSheetUpload, Upload } from './import-worker.ts';
import { knownHomes } from './known-homes.ts';
import { proposeFaqs } from './preview-faqs.ts';
import { proposeProperties } from './preview-properties.ts';

const COSTLY = { perMinute: 120 };

type Warned = { warnings: ImportNote[] };

const MAX_BODY = LIMITS.importMegabytes * 1024 * 1024;

export const importRoutes: Routes<Uses<'db' | 'write' | 'workers'>> = (route, services) => {
  const { db, write, workers } = services;
  const reading = new Capacity(20, 'Too many files are being read. Try again shortly.');
  const faqReader = workers.task<typeof readFaqUpload>('import-worker', 'readFaqUpload');
  const sheetReader = workers.task<typeof readSheetUpload>('import-worker', 'readSheetUpload');

  /** Reads the request's file in a worker, and makes a proposal of it, with the warnings of both steps. */
  async function preview<File extends Warned, Proposal extends Warned>(
    request: FastifyRequest,
    language: Language,
    read: (upload: Upload) => Promise<Read<File>>,
    propose: (file: File) => Proposal | Promise<Proposal>,
  ) {
    const say = ({ key, values }: ImportNote) => importText(language, key, values);
    const upload = await readUpload(request, LIMITS.importMegabytes);
    const result = await reading
      .run(() => read(upload))
      .catch((error: unknown): Read<File> => {
        if (!(error instanceof OverLimit)) throw error;
        return { refusal: { key: 'tooHard' } };
      });
    if ('refusal' in result) throw new AppError('UNREADABLE_FILE', say(result.refusal));
    const { warnings, ...proposal } = await propose(result.read);
    return { ...proposal, warnings: [...result.read.warnings, ...warnings].map(say) };
  }

  route('POST /api/faq/import/preview', COSTLY, async ({ caller, request, query }) => {
    const { propertyId, language = caller.user.language } = query;
    if (propertyId) await authorize(db, caller, 'knowledge:read', propertyId);
    const existing = propertyId ? await readFaqs(db, propertyId) : [];
    const codes = await codesOf(db, propertyId ?? '');
    return preview(request, language, faqReader, (file) =>
      proposeFaqs(file.questions, existing, codes),
    );
  });

  route('GET /api/faq/:propertyId/export', COSTLY, async ({ caller, params, query, reply }) => {
    const { id } = await authorize(db, caller, 'knowledge:read', params.propertyId);
    reply.header('content-disposition', `attachment; filename="faqs.${query.format}"`);
    return writeFaqFile(await readFaqs(db, id), query.format);
  });

  route('POST /api/property/import/preview', COSTLY, async ({ caller, request, query }) => {
    const existing = await knownHomes(db, caller, 'essentials:read');
    return preview(request, query.language ?? caller.user.language, sheetReader, (sheet) =>
      proposeProperties(sheet.properties, existing, caller.id),
    );
  });

  route('POST /api/property/import', { ...COSTLY, bodyLimit: MAX_BODY }, ({ caller, body }) =>
    write(async (tx) => ({
      propertyIds: await importProperties(tx, caller, body.properties),
    })),
  );
};
