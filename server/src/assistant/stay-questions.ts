import type { StayEnd } from '@porchlight/shared/contract';
import { headingTopic } from './entry-topics.ts';
import { aspects, topics } from './lexicon.ts';
import type { MessageReading } from './reading.ts';
import type { Entry } from './verdict.ts';

// Whether a message or an entry is about the beginning or the end of a stay.

const TOPICS: Record<StayEnd, string[]> = {
  checkIn: ['check-in-time', 'early-check-in'],
  checkOut: ['check-out', 'late-check-out'],
};
const ENDS = Object.keys(TOPICS) as StayEnd[];

const PLAINLY = 0.5;

export const endAskedAbout = ({ focus }: MessageReading): StayEnd | undefined =>
  ENDS.find((end) => topics.share(focus.topics, TOPICS[end]) >= PLAINLY);

export const asksWhen = ({ focus }: MessageReading): boolean =>
  aspects.share(focus.aspects, ['time']) >= Math.max(...focus.aspects);

/** Only an entry on the usual time: one on leaving late tells the terms for that. */
export const endToldBy = (entry: Entry): StayEnd | undefined =>
  ENDS.find((end) => TOPICS[end][0] === headingTopic(entry));
