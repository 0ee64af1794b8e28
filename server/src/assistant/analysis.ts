import { type NeedChances, weighNeeds } from './needs.ts';
import { type MessageReading, readMessage } from './reading.ts';
import { type Tokens, tokenize } from './text/tokens.ts';
import { topicOf } from './topic.ts';
import type { Embed, Model } from './verdict.ts';

/** What is known of a guest's message by itself. It is made once, and handed to every later step. */
export interface Analysis extends Tokens {
  /** The guest's message before this one. */
  previous: string | undefined;
  topic: string | null;
  // The costly parts. Each is done on first use, which a tapped FAQ never needs.
  needs(model: Model | undefined): Promise<NeedChances>;
  read(embed: Embed | undefined): Promise<MessageReading>;
}

function oncePer<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export function analyse(text: string, previous?: string): Analysis {
  const tokens = tokenize(text);
  return {
    ...tokens,
    previous,
    topic: topicOf(tokens),
    needs: oncePer((model) => weighNeeds(tokens, previous, model?.readNeeds)),
    read: oncePer((embed) => readMessage(tokens, previous, embed)),
  };
}
