import type { Tokenizer } from '@huggingface/tokenizers';

// Texts laid out as tokens, as training's rows.py does.

/** A message after the previous one, or a sentence under its heading. */
export interface Passage {
  context: string;
  text: string;
}

/** A message, and an FAQ that may answer it. */
export interface Pair extends Passage {
  faq: string;
}

/** The states of the tokens from `start` up to `end` are pooled. */
export interface Sequence {
  ids: number[];
  start: number;
  end: number;
}

const START = 0;
const END = 2;
const CONTEXT_TOKENS = 30;
const MESSAGE_TOKENS = 64;
const MAX_TOKENS = 128;
const MAX_PAIR_TOKENS = 192;

const idsOf = (text: string, tokenizer: Tokenizer) =>
  tokenizer.encode(text, { add_special_tokens: false }).ids;

export function passageSequence({ context, text }: Passage, tokenizer: Tokenizer): Sequence {
  const before = [START, ...idsOf(context, tokenizer).slice(-CONTEXT_TOKENS), END];
  const ids = [...[...before, ...idsOf(text, tokenizer)].slice(0, MAX_TOKENS - 1), END];
  return { ids, start: before.length, end: ids.length };
}

export function pairSequence({ context, text, faq }: Pair, tokenizer: Tokenizer): Sequence {
  const before = context ? [...idsOf(context, tokenizer).slice(-CONTEXT_TOKENS), END] : [];
  const message = [START, ...before, ...idsOf(text, tokenizer).slice(-MESSAGE_TOKENS), END, END];
  const ids = [...[...message, ...idsOf(faq, tokenizer)].slice(0, MAX_PAIR_TOKENS - 1), END];
  return { ids, start: 0, end: 1 };
}
