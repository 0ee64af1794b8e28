import { lineJoiner, runsOn } from './join-lines.ts';
import {
  ANSWER_MARKER,
  BULLET,
  boldLine,
  GAP,
  LEVEL,
  LIST_NUMBER,
  type Line,
  QUESTION_MARKER,
  splitLabel,
} from './manual.ts';
import { withoutMargins } from './pdf-margins.ts';
import type { Warn } from './problem.ts';

/** One line of print. `y` is its baseline, measured from the foot of the page. */
export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  fonts: Set<string>;
}

interface BodyType {
  size: number;
  font: string;
}

const HEADING_SCALE = 1.1;
const PARAGRAPH_SPACING = 1.7;
/** Within a sentence, even this is only wide leading. */
const DOUBLE_SPACING = 2.5;
const MIN_COLUMN_EMS = 15;

/** Turns print back into headings and paragraphs. */
export function reflow(pages: PrintedLine[][], warn: Warn): Line[] {
  const bodySize = commonest(pages.flat(), ({ size }) => size) ?? 0;
  const printed = withoutMargins(pages, bodySize, warn);
  const join = lineJoiner(printed.map(({ text }) => text).join('\n'));
  const body = {
    size: bodySize,
    font: commonest(printed, ({ fonts }) => [...fonts].join()) ?? '',
  };
  const headingSizes = [...new Set(printed.map(({ size }) => size))]
    .filter((size) => size > body.size * HEADING_SCALE)
    .sort((a, b) => b - a);

  const paragraphs: { text: string; first: PrintedLine; hasGap: boolean }[] = [];
  printed.forEach((line, at) => {
    const above = printed[at - 1];
    const paragraph = paragraphs.at(-1);
    const spacing = above && runsOn(above.text, line.text) ? DOUBLE_SPACING : PARAGRAPH_SPACING;
    const hasGap = !above || above.y - line.y > line.size * spacing;
    if (paragraph && above && !hasGap && continues(above, line, edgeNear(printed, at - 1), body)) {
      paragraph.text = join(paragraph.text, line.text);
    } else {
      paragraphs.push({ text: line.text, first: line, hasGap });
    }
  });

  return paragraphs.flatMap(({ text, first, hasGap }) => {
    const rank = headingSizes.indexOf(first.size) + 1;
    let line: Line = { text: text.replace(BULLET, '- ') };
    // A password may be printed large.
    if (rank > 0 && !/^\S*_\S*$|^\S*\d\S*$/.test(text))
      line = { text, level: Math.min(rank, LEVEL.bold - 1) };
    else if (isSetApart(first, body) && !BULLET.test(text)) line = boldLine(text);
    return hasGap && !BULLET.test(text) ? [GAP, line] : line;
  });
}

function commonest<Value>(
  lines: PrintedLine[],
  read: (line: PrintedLine) => Value,
): Value | undefined {
  const characters = new Map<Value, number>();
  for (const line of lines) {
    characters.set(read(line), (characters.get(read(line)) ?? 0) + line.text.length);
  }
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** PDF.js does not name fonts here, so a line wholly in another one is taken for bold. */
const isSetApart = ({ fonts, size }: PrintedLine, body: BodyType) =>
  fonts.size === 1 && !fonts.has(body.font) && size >= body.size;

/** The right edge of the column that a line stands in. */
function edgeNear(lines: PrintedLine[], at: number): number {
  const { left = 0, size = 0 } = lines[at] ?? {};
  const column = lines
    .slice(Math.max(0, at - 20), at + 20)
    .filter((line) => Math.abs(line.left - left) < size * 4 && line.size <= size);
  return Math.max(left + size * MIN_COLUMN_EMS, ...column.map(({ right }) => right));
}

/** A line has wrapped if the next word would not have fitted on it. */
function continues(above: PrintedLine, line: PrintedLine, edge: number, body: BodyType): boolean {
  const { text } = line;
  if (above.size !== line.size || isSetApart(above, body) !== isSetApart(line, body)) return false;
  if ([BULLET, LIST_NUMBER, QUESTION_MARKER, ANSWER_MARKER].some((mark) => mark.test(text))) {
    return false;
  }
  const isBelow = above.y > line.y && line.left < above.right && above.left < line.right;
  // A heading's box may be far narrower than the text below it.
  if (line.size > body.size * HEADING_SCALE) return isBelow && !above.text.endsWith('?');
  const isLong = above.right - above.left > above.size * (isSetApart(above, body) ? 3 : 8);
  if (isLong && runsOn(above.text, text)) return true;
  if (isBelow && isSetApart(line, body) && /(?: and| y| et| und|&)$/i.test(above.text)) return true;
  const startsAnew = above.text.endsWith('?') || text.endsWith('?') || splitLabel(text);
  if (startsAnew && /^[\p{Lu}¿]/u.test(text)) return false;
  const [word = ''] = text.split(' ', 1);
  const wordWidth = ((line.right - line.left) / text.length) * (word.length + 1);
  return above.right + wordWidth + line.size > edge;
}
