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

const PAGE_NUMBER =
  /^[-– ]*(?:(?:page|p[áa]gina|seite|p\.) ?)?(\d{1,3})(?: ?(?:\/|of|de|sur|von) ?\d{1,3})?[-– ]*$/i;
const MARGIN_LINES = 2;
const HEADING_SCALE = 1.1;
const PARAGRAPH_SPACING = 1.7;
const MIN_COLUMN_EMS = 15;

/** Turns print back into headings and paragraphs. */
export function reflow(pages: PrintedLine[][]): Line[] {
  const printed = withoutMargins(pages).flat();
  const body = {
    size: commonest(printed, ({ size }) => size) ?? 0,
    font: commonest(printed, ({ fonts }) => [...fonts].join()) ?? '',
  };
  const headingSizes = [...new Set(printed.map(({ size }) => size))]
    .filter((size) => size > body.size * HEADING_SCALE)
    .sort((a, b) => b - a);

  const paragraphs: { text: string; first: PrintedLine; hasGap: boolean }[] = [];
  printed.forEach((line, at) => {
    const above = printed[at - 1];
    const paragraph = paragraphs.at(-1);
    const hasGap = !above || above.y - line.y > line.size * PARAGRAPH_SPACING;
    if (paragraph && above && !hasGap && continues(above, line, edgeNear(printed, at - 1), body)) {
      paragraph.text += separator(above.text, line.text) + line.text;
    } else {
      paragraphs.push({ text: line.text, first: line, hasGap });
    }
  });

  return paragraphs.flatMap(({ text, first, hasGap }) => {
    const rank = headingSizes.indexOf(first.size) + 1;
    let line: Line = { text: text.replace(BULLET, '- ') };
    if (rank > 0) line = { text, level: Math.min(rank, LEVEL.bold - 1) };
    else if (isSetApart(first, body) && !BULLET.test(text)) line = boldLine(text);
    return hasGap && !BULLET.test(text) ? [GAP, line] : line;
  });
}

/** Drops page numbers, and what most pages repeat at the same height, at their head or foot. */
function withoutMargins(pages: PrintedLine[][]): PrintedLine[][] {
  const margins = pages.map((lines) => {
    const byHeight = lines.toSorted((a, b) => a.y - b.y);
    return new Set([...byHeight.slice(0, MARGIN_LINES), ...byHeight.slice(-MARGIN_LINES)]);
  });
  // Only the page's own number may differ: "Door code: 1234" and "Door code: 5678" are content.
  const positionOf = ({ text, y }: PrintedLine, page: number) =>
    `${Math.round(y)} ${text.replace(PAGE_NUMBER, '#').replace(new RegExp(`\\b${page + 1}(?= ?(?:/|of|de|sur|von) ?\\d|$)`), '#')}`;
  const repeats = new Map<string, number>();
  margins.forEach((lines, page) => {
    for (const line of lines) {
      const position = positionOf(line, page);
      repeats.set(position, (repeats.get(position) ?? 0) + 1);
    }
  });

  const isFurniture = (line: PrintedLine, page: number) =>
    Number(line.text.match(PAGE_NUMBER)?.[1]) === page + 1 ||
    (repeats.get(positionOf(line, page)) ?? 0) >= Math.max(2, pages.length / 2);
  return pages.map((lines, page) =>
    lines.filter((line) => !(margins[page]?.has(line) && isFurniture(line, page))),
  );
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
    .filter((line) => Math.abs(line.left - left) < size * 4);
  return Math.max(left + size * MIN_COLUMN_EMS, ...column.map(({ right }) => right));
}

/** A line has wrapped if the next word would not have fitted on it. */
function continues(above: PrintedLine, line: PrintedLine, edge: number, body: BodyType): boolean {
  const { text } = line;
  if (above.size !== line.size || isSetApart(above, body) !== isSetApart(line, body)) return false;
  if ([BULLET, LIST_NUMBER, QUESTION_MARKER, ANSWER_MARKER].some((mark) => mark.test(text))) {
    return false;
  }
  const startsAnew = above.text.endsWith('?') || text.endsWith('?') || splitLabel(text);
  if (startsAnew && /^[\p{Lu}¿]/u.test(text)) return false;
  const [word = ''] = text.split(' ', 1);
  const wordWidth = ((line.right - line.left) / text.length) * (word.length + 1);
  return above.right + wordWidth + line.size > edge;
}

/** A hyphen at the end of a line stays: "check-in" and "sun-42" are likelier than a split word. */
const separator = (above: string, below: string) =>
  /[\p{L}\d]-$/u.test(above) && !/^(und|oder|and|or) /.test(below) ? '' : ' ';
