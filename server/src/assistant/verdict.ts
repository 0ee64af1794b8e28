import type { Message, Outcome } from '@porchlight/shared/contract';
import type { DetailName } from '@porchlight/shared/rules/details';
import type { Need } from '@porchlight/shared/rules/needs';

/** One piece of a host's knowledge. */
export interface Entry {
  question: string;
  answer: string;
  /** It is made from the essentials. */
  essential?: boolean;
  /** On one that tells an amenity or a house rule, or lists the amenities. */
  detail?: { name: DetailName | 'amenities'; hasNote: boolean; isMissing: boolean };
}

/** The kinds of reply, and the outcome under which the API shows each. */
export const OUTCOMES = {
  answer: 'answer',
  /** An answer to a fault, which asks whether it worked. */
  steps: 'answer',
  suggest: 'suggest',
  /** A holding reply, with one entry that may help meanwhile. */
  hint: 'suggest',
  /** Some of what the host has written, to choose from. */
  menu: 'suggest',
  offer: 'suggest',
  withheld: 'suggest',
  unknown: 'unknown',
  host: 'host',
  /** A holding reply that also tells the way in. */
  wayIn: 'host',
  emergency: 'emergency',
  tour: 'tour',
  greeting: 'smalltalk',
  thanks: 'smalltalk',
} as const satisfies Record<string, Outcome>;
export type Reply = keyof typeof OUTCOMES;

export type Alert = NonNullable<Message['alert']>;

/** A question within a message, which the answer to the rest leaves open. */
export interface OpenPart<E> {
  text: string;
  fit: 'likely' | 'withheld' | 'none' | 'host';
  suggestions: E[];
}

/** What to do with a message. The wording of the reply is the caller's business. */
export interface Verdict<E extends Entry> {
  need: Need;
  reply: Reply;
  alert: Alert | null;
  /** What is told or suggested. */
  entries: E[];
  /** What a language model may choose among. */
  candidates: E[];
  confidence: number | null;
  openParts: OpenPart<E>[];
  /** What the guest was told earlier, and now says has failed. */
  failed: E[];
  /** The guest wants the way in, and may not have it yet. */
  isWayInWithheld: boolean;
  /** The id of an extra to offer. */
  offerId: string | undefined;
}
