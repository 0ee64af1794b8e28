import { fold } from '@porchlight/shared/rules/fold';
import { handsOverPassword, type Span, spansOf } from '@porchlight/shared/rules/passwords';
import { commonWords } from '../lexicon.ts';
import { featureOf } from '../text/tokens.ts';

/** Not a sentence's first, which is most often its verb. */
const WORD = /(?<![\p{L}-])(?<!^\s*)\p{L}{2,}(?:-\p{L}+)*/gu;
const SENTENCE = /[^.!?\n]+/g;
const MIN_LENGTH = 5;

const isCommon = (word: string) => commonWords.has(featureOf(fold(word)));

/** "Type in puddleduck": where a password is handed over, a word that hosts and guests do not otherwise use may be one. */
export function rareWords(text: string, heading = ''): Span[] {
  return spansOf(SENTENCE, text).flatMap(({ start: from, end: to }) => {
    const sentence = text.slice(from, to);
    if (!handsOverPassword(sentence, `${heading}\n${text}`)) return [];
    return spansOf(WORD, sentence)
      .filter(
        ({ start, end }) => end - start >= MIN_LENGTH && !isCommon(sentence.slice(start, end)),
      )
      .map(({ start, end }) => ({ start: from + start, end: from + end }));
  });
}
