import { DOOR_CODE } from '@porchlight/shared/rules/facts';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { guessCodes } from '../../assistant/codes/guess-codes.ts';
import { KnownCodes, replaceSpans } from '../../assistant/codes/known-codes.ts';
import type { Db, Row } from '../../db/schema.ts';
import { doorCodesOf } from '../properties/essentials.ts';
import { type Actor, propertiesFor } from '../properties/permissions.ts';

// The one rule for what is a secret: a text that holds a code of its home, or seems to hold any.

interface Passage {
  /** Or whatever heads the text. */
  question: string;
  answer: string;
}

export interface Wording extends Passage {
  translations?: Partial<Record<string, Passage>>;
}

/** The codes in a text, as they are typed there. */
export interface Finding {
  known: string[];
  guessed: string[];
}

/** Past and cancelled stays count too: their codes may still open the door. */
async function stayCodesAt(db: Db, propertyIds: string[]): Promise<string[]> {
  const stays = await db
    .selectFrom('stays')
    .select('doorCode')
    .distinct()
    .where('propertyId', 'in', ['', ...propertyIds])
    .where('doorCode', '!=', '')
    .execute();
  return stays.map(({ doorCode }) => doorCode);
}

/** The codes of these homes and their stays. */
export async function codesAt(
  db: Db,
  ...properties: Pick<Row<'properties'>, 'id' | 'facts' | 'formerCodes'>[]
): Promise<KnownCodes> {
  const own = properties.flatMap(doorCodesOf);
  const ids = properties.map(({ id }) => id);
  return new KnownCodes([...own, ...(await stayCodesAt(db, ids))]);
}

export async function codesOf(db: Db, propertyId: string): Promise<KnownCodes> {
  const property = db
    .selectFrom('properties')
    .select(['id', 'facts', 'formerCodes'])
    .where('id', '=', propertyId);
  return codesAt(db, ...(await property.execute()));
}

/** What a guest's chat needs: all of a home's codes, and apart from them, those of its stays alone. */
export async function codesForChat(db: Db, property: Row<'properties'>) {
  const own = doorCodesOf(property);
  const stays = await stayCodesAt(db, [property.id]);
  return {
    codes: new KnownCodes([...own, ...stays]),
    stayCodes: new KnownCodes(stays.filter((code) => !own.includes(code))),
  };
}

/** Each of a wording's texts, with what heads it. */
const textsIn = (wording: Wording): [text: string, heading: string][] =>
  [wording, ...Object.values(wording.translations ?? {})].flatMap((passage) =>
    passage
      ? [
          [passage.question, ''],
          [passage.answer, passage.question],
        ]
      : [],
  );

/** The door codes of the actor's homes. In another home's text, such a number may well be a coincidence. */
export async function codesElsewhere(db: Db, actor: Actor): Promise<KnownCodes> {
  const homes = await propertiesFor(db, actor, 'essentials:read');
  return new KnownCodes(homes.flatMap((home) => doorCodesOf(home).slice(0, 1)));
}

/** A code from `elsewhere` counts as a guess. */
export function findSecrets(wording: Wording, codes: KnownCodes, elsewhere?: KnownCodes): Finding {
  const known = new Set<string>();
  const guessed = new Set<string>();
  for (const [text, heading] of textsIn(wording)) {
    const stored = codes.find(text);
    for (const { start, end } of stored) known.add(text.slice(start, end));
    for (const { start, end } of [...guessCodes(text, heading), ...(elsewhere?.find(text) ?? [])]) {
      const isKnown = stored.some((it) => it.start < end && start < it.end);
      if (!isKnown) guessed.add(text.slice(start, end));
    }
  }
  return { known: [...known], guessed: [...guessed] };
}

export const allOf = ({ known, guessed }: Finding): string[] => [...known, ...guessed];

export const holdsKnownCode = (wording: Wording, codes: KnownCodes): boolean =>
  textsIn(wording).some(([text]) => codes.find(text).length > 0);

export const withPlaceholder = (text: string, codes: KnownCodes): string =>
  replaceSpans(text, codes.find(text), DOOR_CODE);

export const holdsSecret = (wording: Wording, codes: KnownCodes): boolean =>
  allOf(findSecrets(wording, codes)).length > 0;

/**
 * The visibility of a text that is saved without one: `stay` if it brings a code, or else `usual`.
 * A code that its earlier version held has been decided on.
 */
export function safeVisibility(
  wording: Wording,
  codes: KnownCodes,
  usual: Visibility,
  earlier?: Wording,
): Visibility {
  const found = usual === 'stay' ? [] : allOf(findSecrets(wording, codes));
  const decided = earlier && found.length > 0 ? allOf(findSecrets(earlier, codes)) : [];
  return found.some((code) => !decided.includes(code)) ? 'stay' : usual;
}
