import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TranslationOverview } from '@porchlight/shared/contract';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { charactersToday } from '../../domain/base/metered-engine.ts';
import { countLanguages } from '../../domain/conversations/guest-languages.ts';
import { accountTexts } from '../../domain/knowledge/account-texts.ts';
import { translationSettings } from '../../domain/knowledge/translation-store.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import type { Uses } from '../services.ts';
import { alikeIn } from './text-list.ts';

export async function translationOverview(
  { db, engine }: Uses<'db' | 'engine'>,
  caller: SignedInUser,
): Promise<TranslationOverview> {
  const homes = propertyIdsFor(db, caller, 'knowledge:read');
  // Before the texts, so that the last of the work is in them when there is said to be none left.
  const job = await db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', 'translate-home')
    .where('dueAt', 'is not', null)
    .where('userId', 'in', db.selectFrom('properties').select('ownerId').where('id', 'in', homes))
    .limit(1)
    .executeTakeFirst();
  const texts = await accountTexts(db, caller);
  const used = await countLanguages(
    db.selectFrom('threads').where('propertyId', 'in', homes).where('startedAt', 'is not', null),
  );

  const languages: TranslationOverview['languages'] = [];
  for (const language of LANGUAGES) {
    const counts = { host: 0, machine: 0, stale: 0, missing: 0 };
    for (const [text] of alikeIn(texts, language).values())
      counts[text.translationIn(language).state]++;
    languages.push({
      language,
      texts: counts,
      guests: used.languages.find((it) => it.language === language)?.count ?? 0,
    });
    await nextTurn();
  }
  const { characters, cappedAccounts } = await charactersToday(db, caller.id);
  return {
    settings: await translationSettings(db, caller.id),
    engine: engine?.name ?? null,
    problems: (await engine?.problems()) ?? [],
    isWorking: Boolean(engine && job),
    usage: { characters, cap: engine?.cap ?? null, wasCapped: cappedAccounts > 0 },
    languages,
    otherGuests: used.otherLanguages,
  };
}
