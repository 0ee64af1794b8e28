import { type Model, NO_MODEL } from './model.ts';
import { type NeedChances, weighNeeds } from './needs.ts';
import { type MessageReading, readMessage } from './reading.ts';
import { askingPassage } from './text/passages.ts';
import { type Tokens, tokenize } from './text/tokens.ts';
import { topicOf } from './topic.ts';

/** What is known of a guest's message by itself. It is made once, and handed to every later step. */
export interface Analysis extends Tokens {
  /** The guest's message before this one. */
  previous: string | undefined;
  topic: string | null;
  model: Model;
  // The costly parts. Each is done on first use, which a tapped FAQ never needs.
  needs(): Promise<NeedChances>;
  read(): Promise<MessageReading>;
  /** The reader's score for each of these FAQs' texts. */
  check(faqs: string[]): Promise<number[] | undefined>;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export function analyse(text: string, previous?: string, model = NO_MODEL): Analysis {
  const tokens = tokenize(text);
  const passage = { context: previous ?? '', text: askingPassage(text) };
  return {
    ...tokens,
    previous,
    topic: topicOf(tokens),
    model,
    needs: once(() => weighNeeds(tokens, previous, model)),
    read: once(async () => readMessage(tokens, previous, (await model.embed([passage]))?.[0])),
    check: async (faqs) =>
      (await model.check(faqs.map((faq) => ({ ...passage, faq }))))?.map(([score = 0]) => score),
  };
}
