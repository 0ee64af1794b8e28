import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Language } from '@porchlight/shared/i18n/languages';
import { hasWords, type Masked, unmaskAll } from '@porchlight/shared/rules/masks';
import { batches } from '../../db/batches.ts';
import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import type { UserActor } from '../properties/permissions.ts';
import { type AccountText, accountTexts } from './account-texts.ts';
import { type Draft, faultIn } from './save-translations.ts';
import { isLive } from './translations.ts';

// Masked texts that a person takes to a translator of their own: the browser's, or any by a sheet.

export interface Handout {
  /** Of the words and their masks, so that a translation cannot come back to a text that has changed. */
  id: string;
  masked: Masked[];
  /** All that have these very words. */
  texts: AccountText[];
}

const ID_LENGTH = 12;

export async function handoutsFor(db: Db, user: UserActor): Promise<Map<string, Handout>> {
  const handouts = new Map<string, Handout>();
  for (const batch of batches(
    (await accountTexts(db, user)).filter(({ canEdit }) => canEdit),
    100,
  )) {
    for (const text of batch) {
      const masked = text.masker.mask(text.source.parts);
      // It starts with a letter, or a spreadsheet might take it for a number.
      const id = `t${digest(JSON.stringify(masked)).slice(0, ID_LENGTH)}`;
      const handout = handouts.get(id) ?? { id, masked, texts: [] };
      handout.texts.push(text);
      if (masked.some(hasWords)) handouts.set(id, handout);
    }
    await nextTurn();
  }
  return handouts;
}

/** The languages that are ticked for any of these texts, and in which it has no translation. */
export const targetsOf = (texts: AccountText[]): Language[] => [
  ...new Set(
    texts.flatMap(({ settings, language, translationIn }) =>
      settings.languages.filter((target) => target !== language && !isLive(translationIn(target))),
    ),
  ),
];

/** What a translation that comes back amounts to, or why it cannot be used. It replaces none of the host's own. */
export function draftsFrom(
  { masked, texts }: Handout,
  language: Language,
  returned: string[],
): Draft[] | 'masks' | 'shape' | 'secret' {
  const parts = unmaskAll(returned, masked);
  if (!parts) return 'masks';
  const open = texts.filter(
    (text) => text.language !== language && text.translationIn(language).state !== 'host',
  );
  return (
    open.map((text) => faultIn(text, parts)).find(Boolean) ??
    open.map((text) => ({ text, language, parts }))
  );
}
