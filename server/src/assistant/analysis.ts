import { reportsDanger } from './emergency-rules.ts';
import { topicOf } from './grouping.ts';
import { type MessageReading, readMessage } from './reading.ts';
import { type Tokens, tokenize } from './text/tokens.ts';
import type { Embed } from './verdict.ts';

/** What is known of a guest's message by itself. It is made once, and handed to every later step. */
export interface Analysis extends Tokens {
  /** The guest's message before this one. */
  previous: string | undefined;
  isDanger: boolean;
  topic: string | null;
  /** The costly part. It is done on first use, which an emergency or a tapped FAQ never needs. */
  read(embed: Embed | undefined): Promise<MessageReading>;
}

export function analyse(text: string, previous?: string): Analysis {
  const tokens = tokenize(text);
  const readings = new Map<Embed | undefined, Promise<MessageReading>>();
  return {
    ...tokens,
    previous,
    isDanger: reportsDanger(tokens),
    topic: topicOf(tokens),
    read(embed) {
      const reading = readings.get(embed) ?? readMessage(tokens, previous, embed);
      readings.set(embed, reading);
      return reading;
    },
  };
}
