import { sentencesOf } from './tokens.ts';

/** The networks read about this much at once. */
const PASSAGE_CHARACTERS = 300;
const PIECE = new RegExp(`.{1,${PASSAGE_CHARACTERS}}(?:\\s|$)|.{${PASSAGE_CHARACTERS}}`, 'gsu');

/** The text's sentences, with any that is too long for a passage in pieces. */
export const piecesOf = (text: string): string[] =>
  sentencesOf(text).flatMap((sentence) => sentence.match(PIECE) ?? []);

/** Whole sentences where they fit. */
export function passagesOf(text: string): string[] {
  if (text.length <= PASSAGE_CHARACTERS) return [text];
  const passages = [''];
  for (const piece of piecesOf(text)) {
    const joined = `${passages.at(-1)} ${piece}`.trim();
    if (joined.length <= PASSAGE_CHARACTERS) passages[passages.length - 1] = joined;
    else passages.push(piece);
  }
  return passages;
}

/** The part of a long message that asks. People ask last. */
export function askingPassage(text: string): string {
  const passages = passagesOf(text);
  return passages.findLast((passage) => passage.includes('?')) ?? passages.at(-1) ?? text;
}
