import { CAPS, checkCap } from './caps.ts';
import { BULLET, boldLine, GAP, type Line, tableLines } from './manual.ts';
import type { Warn } from './problem.ts';

const FRONT_MATTER = /^---\n(?:(?:title|author|date|lang|tags|layout|description):.*\n){1,20}---\n/;
const HEADING = /^(#{1,6})\s+(?=\S)/;
const FENCE = /^(```|~~~)\w*$/;
const UNDERLINE = /^[=~-]{3,}$/;
const RULE = /^[-=_*~][-=_*~ ]{2,}$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;
const BOLD_LINE = /^(\*\*|__)[^*_]+\1:?$/;
const BOLD = /(?<![\w*])(\*\*|__)(?=\S)([^*_]{1,300})\1(?![\w*])/g;
const ITALIC = /(?<!\S)([*_])(?=\p{L})([\p{L} ’'-]{1,100})\1(?![^\s.,;:!?])/gu;
const PICTURE = /!\[[^[\]]{0,200}\]\([^()]{0,2000}\)/g;
const LINK = /\[([^[\]]{1,200})\]\(([^()\s]{1,2000})\)/g;
const CODE = /`([^`]{1,300})`/;

/** Reads plain text too, since pasted Markdown has no file name to give it away. */
export function readMarkdown(source: string, warn: Warn): Line[] {
  const text = source.replace(/\r\r\n|\r\n?|[\f\v\u2028\u2029]/g, '\n').replace(FRONT_MATTER, '');
  const rows = text
    .trim()
    .split('\n', CAPS.lines + 1)
    .map((row) => row.trim());
  checkCap('lines', rows.length);
  if (text.search(PICTURE) >= 0) warn('picturesSkipped');

  const lines: Line[] = [];
  let isFenced = false;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? '';
    const below = rows[at + 1] ?? '';
    if (FENCE.test(row)) {
      isFenced = !isFenced;
    } else if (isFenced) {
      lines.push({ text: row, isLiteral: true });
    } else if (row.includes('|') && TABLE_RULE.test(below)) {
      const table = [cellsOf(row)];
      for (at++; rows[at + 1]?.includes('|'); at++) table.push(cellsOf(rows[at + 1] ?? ''));
      lines.push(...tableLines(table, warn));
    } else if (UNDERLINE.test(below) && canBeUnderlined(row)) {
      lines.push({ text: plain(row), level: below.startsWith('=') ? 1 : 2 });
    } else {
      lines.push(readLine(row));
    }
  }
  return lines;
}

/** Dashes below a sentence or a value only separate it from what follows. */
const canBeUnderlined = (row: string) =>
  row && !/[.!]$|: /.test(row) && ![RULE, HEADING, BULLET].some((mark) => mark.test(row));

function readLine(row: string): Line {
  if (RULE.test(row)) return GAP;
  const [mark, hashes] = row.match(HEADING) ?? [];
  if (mark && hashes) {
    return { text: plain(row.slice(mark.length).replace(/ #{1,6}$/, '')), level: hashes.length };
  }
  if (BOLD_LINE.test(row)) return boldLine(plain(row));
  return { text: plain(row.replace(/^>(?: |$)/, '').replace(BULLET, '- ')) };
}

function cellsOf(row: string): string[] {
  const cells = row.replace(/^\||\|$/g, '').split(/(?<!\\)\|/, CAPS.columns + 1);
  checkCap('columns', cells.length);
  return cells.map((cell) => plain(cell.replace(/<br ?\/?>/g, '\n')));
}

/** What stands in backticks is often a password, so its asterisks and underscores stay. */
function plain(markdown: string): string {
  return markdown
    .replace(/\*\*(`[^`]{1,300}`)\*\*/g, '$1')
    .split(CODE)
    .map((piece, index) => (index % 2 ? piece : withoutMarkup(piece)))
    .join('')
    .trim();
}

const withoutMarkup = (text: string) =>
  text
    .replace(PICTURE, '')
    .replace(LINK, (_, label: string, url: string) =>
      url.includes(label) ? url : `${label} (${url})`,
    )
    .replace(/<(https?:[^<>\s]{1,2000})>/g, '$1')
    .replace(BOLD, '$2')
    .replace(ITALIC, '$2')
    .replace(/\\([*_#|])/g, '$1');
