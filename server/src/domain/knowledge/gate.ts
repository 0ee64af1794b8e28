import type { FaqContent } from '@porchlight/shared/contract';
import { holdsDoorCode, maskDoorCodes, mayBeDoorCode } from '@porchlight/shared/rules/door-code';
import { maySee, type Visibility } from '@porchlight/shared/rules/visibility';

// The one place that decides whether a text may leave the server, to whom, and by which way.

export interface Reader {
  clearance: Visibility;
  /** A confirmed stay that has not ended. The clearance says whether it has opened. */
  stay?: { id: string };
}

/** The people who run a property. What they may open is a matter of permissions, not of clearance. */
export const TEAM: Reader = { clearance: 'stay' };

/**
 * What each way out does with secrets.
 * - `pass`: the reader asks anew each time, so what they lose the right to is gone.
 * - `expire`: the device keeps a copy and erases it at check-out, so there must be one.
 * - `mask`: a copy is kept beyond our reach. Nothing for a stay goes, and a door code is blanked.
 * - `withhold`: a third party reads it. Nothing goes that could be a secret.
 */
const WAYS_OUT = {
  chat: 'pass',
  history: 'pass',
  guide: 'pass',
  offline: 'expire',
  mail: 'mask',
  push: 'mask',
  webhook: 'mask',
  model: 'withhold',
} as const;

type WayOut = keyof typeof WAYS_OUT;
/** The others may need the words changed, so only `release` serves them. */
export type VerbatimWay = Exclude<WayOut, 'mail' | 'push' | 'webhook'>;

interface Label {
  visibility: Visibility;
  /** On a message: the stay in which it was said. A home's own knowledge belongs to none. */
  stayId?: string | null;
}
type Said = Label & { content: string };
type Text = Label | Said | (Label & Pick<FaqContent, 'question' | 'answer' | 'translations'>);

/** Errs towards yes, as it does for a text whose words it is not given. */
export function mayBeSecret(text: Text): boolean {
  if (text.visibility === 'stay') return true;
  if ('content' in text) return mayBeDoorCode(text.content);
  return !('answer' in text) || holdsDoorCode(text);
}

export const mayLeave: (text: Text, reader: Reader, way: VerbatimWay) => boolean = isAllowed;

/** The words that may leave, or undefined if none may. */
export function release(text: Said, reader: Reader, way: WayOut): string | undefined {
  if (!isAllowed(text, reader, way)) return undefined;
  return WAYS_OUT[way] === 'mask' ? maskDoorCodes(text.content) : text.content;
}

function isAllowed(text: Text, { clearance, stay }: Reader, way: WayOut): boolean {
  const { visibility, stayId } = text;
  const rule = WAYS_OUT[way];
  if (!maySee(clearance, visibility)) return false;
  if (rule === 'withhold') return !mayBeSecret(text);
  if (visibility !== 'stay') return true;
  if (rule === 'mask' || (rule === 'expire' && !stay)) return false;
  return stayId === undefined || stayId === (stay?.id ?? null);
}
