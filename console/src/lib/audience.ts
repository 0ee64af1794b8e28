import type { Sent } from '@porchlight/shared/contract';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { useLazySecretCheckQuery, useSecretCheckQuery } from './secrets.ts';
import { useDebounced } from './use-debounced.ts';

// Only the server knows what is a secret. A text in which it finds a code is for the stay, whatever
// was chosen before, until the host has unlocked the choice for that code.

export type Written = Sent<'POST /api/secrets/check', 'body'>;

export interface Audience {
  visibility: Visibility;
  /** The codes that the host knowingly shows to it. */
  unlocked?: string[];
}

export type Found = { known: string[]; guessed: string[] };

export const codesIn = ({ known, guessed }: Found) => [...known, ...guessed];
const locks = (found: Found, { unlocked = [] }: Audience) =>
  codesIn(found).some((code) => !unlocked.includes(code));

/** What the server finds in a text, once typing pauses. */
export function useSecretCheck(written: Written, audience: Audience, skip = false) {
  const body: Written = JSON.parse(useDebounced(JSON.stringify(written)));
  const isIdle = skip || !(body.question + body.answer).trim();
  const { data, currentData } = useSecretCheckQuery({ body }, { skip: isIdle });
  const found = (!isIdle && data) || { known: [], guessed: [] };
  const isLocked = locks(found, audience);
  // One made from an earlier text would undo what has been typed since.
  const isCurrent = body.answer === written.answer;
  const reworded = isCurrent ? currentData?.withPlaceholder : undefined;
  return {
    ...found,
    codes: codesIn(found),
    isLocked,
    visibility: isLocked ? 'stay' : audience.visibility,
    withPlaceholder: reworded === written.answer ? undefined : reworded,
  };
}

/**
 * Gives the visibility to save, or undefined if the server could not be asked. It asks anew, since
 * Save can be tapped before typing has paused.
 */
export function useSettleVisibility() {
  const [check] = useLazySecretCheckQuery();
  return async (body: Written, audience: Audience): Promise<Visibility | undefined> => {
    if (audience.visibility === 'stay') return 'stay';
    const { data, isError } = await check({ body });
    if (!data || isError) return undefined;
    return locks(data, audience) ? 'stay' : audience.visibility;
  };
}
