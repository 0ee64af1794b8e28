import type { EngineName, TranslationSettings } from '@porchlight/shared/contract';
import { maySee, type Visibility } from '@porchlight/shared/rules/visibility';
import { codeShapes, guessCodes, mayHoldCode } from '../../assistant/codes/guess-codes.ts';
import { type KnownCodes, replaceSpans } from '../../assistant/codes/known-codes.ts';
import { holdsSecret, type Wording } from './secrets.ts';

// The one place that decides whether a text may leave the server, to whom, and by which way.

export interface Reader {
  clearance: Visibility;
  /** A confirmed stay that has not ended. The clearance says whether it has opened. */
  stay?: { id: string };
}

/** A reader at one home, for the ways on which that home's codes must be recognised. */
export interface HomeReader extends Reader {
  codes: KnownCodes;
}

/** The people who run a property. What they may open is a matter of permissions, not of clearance. */
export const teamWith = (codes: KnownCodes): HomeReader => ({ clearance: 'stay', codes });

export const BLANK = '••••';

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
/** The others depend on the words, so `release` and `mayReachModel` serve them. */
export type VerbatimWay = Exclude<WayOut, 'mail' | 'push' | 'webhook' | 'model'>;

interface Label {
  visibility: Visibility;
  /** On a message: the stay in which it was said. A home's own knowledge belongs to none. */
  stayId?: string | null;
}
type Said = Label & { content: string };
type Text = Said | (Label & Wording);

/** Errs towards yes. */
export function mayBeSecret(text: Text, codes: KnownCodes): boolean {
  if (text.visibility === 'stay') return true;
  if (!('content' in text)) return holdsSecret(text, codes);
  return codes.find(text.content).length > 0 || mayHoldCode(text.content);
}

/** Where a text seems to give one code away, all that has the shape of one is blanked. */
export function maskCodes(text: string, codes: KnownCodes, heading = ''): string {
  const guessed = guessCodes(text, heading);
  const alike = guessed.length > 0 ? codeShapes(text) : [];
  return replaceSpans(text, [...codes.find(text), ...guessed, ...alike], BLANK);
}

/** For a text that has no visibility of its own, such as a tour's: its known codes are for the stay. */
export function hideKnownCodes(text: string, { clearance, codes }: HomeReader): string {
  return clearance === 'stay' ? text : replaceSpans(text, codes.find(text), BLANK);
}

export const mayLeave: (text: Label, reader: Reader, way: VerbatimWay) => boolean = isAllowed;

export const mayReachModel = (text: Text, reader: HomeReader): boolean =>
  isAllowed(text, reader, 'model') && !mayBeSecret(text, reader.codes);

/**
 * Whether a text may go, with its codes masked, to be translated. Words for the stay can be the secret
 * themselves ("the key is under the pot"), so they go only if the host allows it, and never to a model.
 */
export function mayBeTranslated(
  text: Text,
  codes: KnownCodes,
  way: EngineName | 'sheet',
  { includesStay }: Pick<TranslationSettings, 'includesStay'>,
): boolean {
  return way === 'model'
    ? mayReachModel(text, teamWith(codes))
    : includesStay || text.visibility !== 'stay';
}

/** The words that may leave, or undefined if none may. */
export function release(
  text: Said,
  reader: HomeReader,
  way: Exclude<WayOut, 'model'>,
): string | undefined {
  if (!isAllowed(text, reader, way)) return undefined;
  return WAYS_OUT[way] === 'mask' ? maskCodes(text.content, reader.codes) : text.content;
}

function isAllowed(text: Label, { clearance, stay }: Reader, way: WayOut): boolean {
  const { visibility, stayId } = text;
  const rule = WAYS_OUT[way];
  if (!maySee(clearance, visibility)) return false;
  if (visibility !== 'stay') return true;
  if (rule === 'mask' || rule === 'withhold' || (rule === 'expire' && !stay)) return false;
  return stayId === undefined || stayId === (stay?.id ?? null);
}
