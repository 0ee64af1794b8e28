import type { Details, DetailsInput } from '@porchlight/shared/contract';
import { detailText } from '@porchlight/shared/i18n/detail-texts';
import { DETAIL_NAMES, type DetailName } from '@porchlight/shared/rules/details';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import type { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { holdsSecret, safeVisibility, type Wording } from './secrets.ts';

export const noteWording = (name: DetailName, text: string): Wording => ({
  question: detailText('en', `${name}.name`),
  answer: text,
});

/** A note that is sent without a visibility gets the safe one. */
export function mergeDetails(stored: Details, sent: DetailsInput, codes: KnownCodes): Details {
  const merged = DETAIL_NAMES.flatMap((name) => {
    const detail = sent[name] === undefined ? stored[name] : sent[name];
    if (!detail) return [];
    const before = stored[name]?.note;
    // "Only small dogs" must not outlive the "allowed" that it was written for.
    const isOtherChoice = typeof detail.value === 'string' && detail.value !== stored[name]?.value;
    const { text, visibility } = detail.note ?? (isOtherChoice ? undefined : before) ?? {};
    if (!text) return [[name, { value: detail.value }]];
    const usual = before?.visibility ?? DEFAULT_VISIBILITY;
    const earlier = before && noteWording(name, before.text);
    const note = {
      text,
      visibility: visibility ?? safeVisibility(noteWording(name, text), codes, usual, earlier),
    };
    return [[name, { value: detail.value, note }]];
  });
  return Object.fromEntries(merged);
}

/** Without the notes that are one home's secret. */
export function detailsToCopy(details: Details, codes: KnownCodes): Details {
  const copied = Object.entries(details).map(([name, { value, note }]) => {
    const isSecret =
      note &&
      (note.visibility === 'stay' ||
        holdsSecret(noteWording(name as DetailName, note.text), codes));
    return [name, isSecret ? { value } : { value, note }];
  });
  return Object.fromEntries(copied);
}
