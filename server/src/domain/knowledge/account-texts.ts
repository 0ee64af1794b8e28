import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TranslationSettings } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import type { Db, Row } from '../../db/schema.ts';
import { propertiesFor, type UserActor } from '../properties/permissions.ts';
import { Masker } from './masker.ts';
import { keyOf } from './sources.ts';
import { type HomeSource, sourcesAt } from './sources-at.ts';
import { translationSettings } from './translation-store.ts';
import { languageOf, readTranslations, type Translation } from './translations.ts';

/** What the texts of one owner have in common. */
interface Account {
  ownerId: string;
  settings: TranslationSettings;
  masker: Masker;
}

/** A text of the properties that a user runs. One that several of them share is here once. */
export interface AccountText extends Account {
  source: HomeSource;
  homes: [Row<'properties'>, ...Row<'properties'>[]];
  /** Undefined if it is none of ours. */
  language: Language | undefined;
  canEdit: boolean;
  translationIn(language: Language): Translation;
}

/** With their translations into `languages`. */
export async function accountTexts(
  db: Db,
  user: UserActor,
  languages: readonly Language[] = LANGUAGES,
): Promise<AccountText[]> {
  const accounts = new Map<string, Account>();
  const texts = new Map<string, AccountText>();
  for (const home of await propertiesFor(db, user, 'knowledge:write')) {
    const { ownerId } = home;
    const account = accounts.get(ownerId) ?? {
      ownerId,
      settings: await translationSettings(db, ownerId),
      masker: await Masker.of(db, ownerId),
    };
    accounts.set(ownerId, account);
    const sources = await sourcesAt(db, home);
    const added = sources.filter((source) => !texts.has(keyOf(source)));
    for (const source of sources) texts.get(keyOf(source))?.homes.push(home);
    const translations = await readTranslations(db, added, languages);
    for (const source of added) {
      texts.set(keyOf(source), {
        ...account,
        source,
        homes: [home],
        language: languageOf(source, home.language),
        canEdit: !source.isShared || ownerId === user.id,
        translationIn: (language) => translations(source, language),
      });
    }
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
  }
  return [...texts.values()];
}
