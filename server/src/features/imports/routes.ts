import { writeFile } from 'node:fs/promises';
import { importText } from '@porchlight/shared/i18n/import-texts';
import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { FastifyReply } from 'fastify';
import { AppError } from '../../domain/base/errors.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { codesAt, codesOf } from '../../domain/knowledge/secrets.ts';
import { listSharedFaqs } from '../../domain/knowledge/shared-faqs.ts';
import { authorize, propertiesFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { collectWarnings, type ImportNote } from './formats/problem.ts';
import type { StaySheet } from './formats/read-stay-sheet.ts';
import type { TranslationSheet } from './formats/translation-sheet.ts';
import { writeFaqFile } from './formats/write-faq-file.ts';
import { writeSheet } from './formats/write-sheet.ts';
import { ImportProcess } from './import-process.ts';
import { importProperties } from './import-properties.ts';
import { importStays } from './import-stays.ts';
import { knownHomes } from './known-homes.ts';
import { placeStays } from './place-stays.ts';
import { proposeStays } from './preview-stays.ts';
import { readTaskResult, saveUpload, sendFile, withScratchFiles } from './scratch-files.ts';
import type { Upload } from './tasks.ts';
import { importTranslations, missingRows } from './translation-sheets.ts';
import { Turns } from './turns.ts';

const COSTLY = { perMinute: 120 };

const MAX_BODY = LIMITS.importMegabytes * 1024 * 1024;

const say = (language: TeamLanguage, notes: ImportNote[]) =>
  notes.map(({ key, values }) => importText(language, key, values));

export const importRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  const turns = new Turns();
  const tasks = new ImportProcess();

  /** `read` runs in the account's turn, so a request that waits holds nothing. It is skipped if the caller has left. */
  const withUpload = <Result>(
    accountId: string,
    reply: FastifyReply,
    language: TeamLanguage,
    read: (upload: Upload) => Promise<ImportNote | undefined>,
    answer: (target: string) => Promise<Result>,
  ) =>
    turns.admit(accountId, (inTurn) =>
      withScratchFiles(async (files) => {
        const name = await saveUpload(reply.request, files.source);
        const refusal = await inTurn(async () =>
          reply.raw.destroyed ? undefined : read({ ...files, name, language }),
        );
        if (refusal)
          throw new AppError('UNREADABLE_FILE', importText(language, refusal.key, refusal.values));
        return answer(files.target);
      }),
    );

  const preview = (
    accountId: string,
    reply: FastifyReply,
    language: TeamLanguage,
    propose: (upload: Upload) => Promise<ImportNote | undefined>,
  ) =>
    withUpload(accountId, reply, language, propose, (target) =>
      sendFile(reply, target, 'application/json; charset=utf-8'),
    );

  const download = (
    accountId: string,
    reply: FastifyReply,
    name: string,
    make: () => Promise<AsyncIterable<Uint8Array>>,
  ) =>
    turns.admit(accountId, (inTurn) =>
      withScratchFiles(async (files) => {
        await inTurn(async () => writeFile(files.target, await make()));
        reply.header('content-disposition', `attachment; filename="${name}"`);
        return sendFile(reply, files.target, 'application/octet-stream');
      }),
    );

  route('POST /api/faq/import/preview', COSTLY, async ({ caller, reply, query }) => {
    const { propertyId, shared, language = caller.user.language } = query;
    if (propertyId) await authorize(db, caller, 'knowledge:read', propertyId);
    return preview(caller.id, reply, language, async (upload) => {
      const faqs = await (shared ? listSharedFaqs(db, caller.id) : readFaqs(db, propertyId ?? ''));
      const existing = faqs.map(({ question }) => ({ question }));
      const codes = await (shared
        ? codesAt(db, ...(await propertiesFor(db, caller, 'shared:write')))
        : codesOf(db, propertyId ?? ''));
      return tasks.run('previewFaqs', { ...upload, existing, codes });
    });
  });

  route('GET /api/faq/:propertyId/export', COSTLY, async ({ caller, params, query, reply }) => {
    const { id } = await authorize(db, caller, 'knowledge:read', params.propertyId);
    const { format } = query;
    return download(caller.id, reply, `faqs.${format}`, async () =>
      writeFaqFile(await readFaqs(db, id), format),
    );
  });

  route('GET /api/translations/export', COSTLY, ({ caller, query: { format }, reply }) =>
    download(caller.id, reply, `translations.${format}`, async () =>
      writeSheet('Translations', await missingRows(db, caller), format),
    ),
  );

  route('POST /api/translations/import', COSTLY, ({ caller, query, reply }) => {
    const { by, language = caller.user.language } = query;
    const read = (upload: Upload) => tasks.run('readTranslations', upload);
    return withUpload(caller.id, reply, language, read, async (target) => {
      if (reply.raw.destroyed) return { saved: 0, warnings: [] };
      const sheet = await readTaskResult<TranslationSheet>(target);
      const { saved, warnings } = await importTranslations({ db, write }, caller, by, sheet.cells);
      return { saved, warnings: say(language, [...sheet.warnings, ...warnings]) };
    });
  });

  route('POST /api/property/import/preview', COSTLY, ({ caller, reply, query }) =>
    preview(caller.id, reply, query.language ?? caller.user.language, async (upload) => {
      const homes = await knownHomes(db, caller, 'essentials:read');
      return tasks.run('previewProperties', { ...upload, homes, ownerId: caller.id });
    }),
  );

  route('POST /api/property/import', { ...COSTLY, bodyLimit: MAX_BODY }, ({ caller, body }) =>
    turns.admit(caller.id, () =>
      write(async (tx) => ({
        propertyIds: await importProperties(tx, caller, body.properties),
      })),
    ),
  );

  route('POST /api/stays/import/preview', COSTLY, async ({ caller, reply, query }) => {
    const { propertyId, language = caller.user.language } = query;
    if (propertyId) await authorize(db, caller, 'stays:write', propertyId);
    const read = (upload: Upload) => tasks.run('readStays', upload);
    return withUpload(caller.id, reply, language, read, async (target) => {
      if (reply.raw.destroyed) return { stays: [], warnings: [] };
      const sheet = await readTaskResult<StaySheet>(target);
      const { warn, warnings } = collectWarnings();
      const stays = proposeStays(await placeStays(db, caller, sheet.stays, propertyId, warn), warn);
      return { stays, warnings: say(language, [...sheet.warnings, ...warnings()]) };
    });
  });

  route('POST /api/stays/import', { ...COSTLY, bodyLimit: MAX_BODY }, ({ caller, body }) =>
    turns.admit(caller.id, () => write((tx) => importStays(tx, caller, body.stays))),
  );
};
