import { translationText } from '@porchlight/shared/contract';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { AppError } from '../../domain/base/errors.ts';
import { hurryDestination } from '../../domain/base/job-failures.ts';
import { accountTexts } from '../../domain/knowledge/account-texts.ts';
import { draftsFrom, handoutsFor, targetsOf } from '../../domain/knowledge/handouts.ts';
import { saveTranslations } from '../../domain/knowledge/save-translations.ts';
import {
  forgetFailures,
  saveTranslationSettings,
} from '../../domain/knowledge/translation-store.ts';
import { authorize, propertiesFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { translationOverview } from './overview.ts';
import { correctText, listTexts } from './text-list.ts';
import { ENGINE, queueHome } from './translate-home.ts';
import { previewTranslation } from './translate-message.ts';
import { type Engines, translateNow } from './translate-now.ts';

/** These read all the texts of all the caller's homes, or call the engine. */
const COSTLY = { perMinute: 120 };

export const translationRoutes: Routes<Engines & Uses<'write'>> = (route, services) => {
  const { db, write, engine } = services;

  async function queueHomesOf(caller: SignedInUser): Promise<void> {
    if (!engine) return;
    const homes = await propertiesFor(db, caller, 'knowledge:write');
    await write(async (tx) => {
      for (const home of homes) await queueHome(tx, home);
    });
  }

  route('GET /api/translations', COSTLY, ({ caller }) => translationOverview(services, caller));

  route('PUT /api/translations/settings', COSTLY, async ({ caller, body }) => {
    await saveTranslationSettings(db, caller.id, body);
    await queueHomesOf(caller);
  });

  route('POST /api/translations/retry', { perMinute: 10 }, async ({ caller }) => {
    await forgetFailures(
      db,
      (await accountTexts(db, caller)).map(({ source }) => source),
    );
    await hurryDestination(db, ENGINE);
    await queueHomesOf(caller);
  });

  route('GET /api/translations/texts', COSTLY, ({ caller, query }) =>
    listTexts(services, caller, query),
  );

  route('PUT /api/translations/texts/:id', COSTLY, async ({ caller, params, body }) => {
    await correctText(services, caller, params.id, body);
    if (!body.parts) await queueHomesOf(caller);
  });

  route('GET /api/translations/pending', COSTLY, async ({ caller }) =>
    [...(await handoutsFor(db, caller)).values()]
      .map(({ id, masked, texts }) => ({
        _id: id,
        language: texts[0]?.language ?? null,
        parts: masked.map(({ text }) => text),
        targets: targetsOf(texts),
      }))
      .filter(({ targets }) => targets.length > 0),
  );

  route('POST /api/translations/pending', COSTLY, async ({ caller, body }) => {
    const handouts = await handoutsFor(db, caller);
    const usable = body.translations.flatMap(({ _id, language, parts }) => {
      const handout = handouts.get(_id);
      const drafts = handout && draftsFrom(handout, language, parts);
      return Array.isArray(drafts) ? [drafts] : [];
    });
    await write((tx) => saveTranslations(tx, caller.user, 'machine', usable.flat()));
    return { saved: usable.length };
  });

  route('POST /api/inbox/:id/translate', COSTLY, ({ caller, params, body }) =>
    previewTranslation(services, caller, params.id, body),
  );

  route('POST /api/assistant/translate', async ({ caller, body }) => {
    const { propertyId, language: into, visibility = DEFAULT_VISIBILITY } = body;
    const property = await authorize(db, caller, 'knowledge:write', propertyId);
    const parts = [body.question, body.answer];
    const from = detectLanguage(tokenize(parts.join('\n')), property.language);
    const failed = (message: string) =>
      new AppError('MODEL_FAILED', message, { retryAfterSeconds: 30 });
    const [question, answer] = await translateNow(services, {
      property,
      parts,
      visibility,
      from,
      into,
    }).catch((error: unknown) => {
      // The code under which this route has always failed.
      throw error instanceof AppError && error.code === 'NOT_TRANSLATED'
        ? failed(error.message)
        : error;
    });
    const { data } = translationText.safeParse({ question, answer });
    if (!data) throw failed('The translation is longer than an FAQ may be.');
    return data;
  });
};
