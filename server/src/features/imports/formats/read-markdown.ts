import { Lexer, Marked, type MarkedToken, type Token, Tokenizer } from 'marked';
import { CAPS, checkCap } from './caps.ts';
import { BULLET, boldLine, GAP, type Line, tableLines } from './manual.ts';
import type { Warn } from './problem.ts';

const FRONT_MATTER = /^---\n(?:(?:title|author|date|lang|tags|layout|description):.*\n){1,20}---\n/;
const UNDERLINE = /^[=~-]{3,}$/;
const RULE = /^[-=_*~][-=_*~ ]{2,}$/;
const BOLD_LINE = /^(\*\*|__)[^*_]+\1:?$/;
const BOLD = /^(\*\*|__)([^*_]+|`[^`]+`)\1(?![\w*])/;
const ITALIC = /^([*_])[\p{L} ’'-]+\1(?![^\s.,;:!?])/u;
const PICTURE = /!\[[^[\]]{0,200}\]\([^()]{0,2000}\)/g;
const TABLE = /^(?=.*\|).*\n[-|: ]+(\n(?=.*\|).*)*/;
const UNUSED_RULES = 'code list blockquote html def lheading hr paragraph tag del url reflink';

/** In marked's overrides, `false` lets the rule run and `undefined` skips it. */
const runIf = (condition: boolean) => (condition ? false : undefined);

/** Plain text must come out as typed: its line breaks, its list numbers, and a password a*b*c. */
const { defaults } = new Marked({
  tokenizer: {
    ...Object.fromEntries(UNUSED_RULES.split(' ').map((rule) => [rule, () => undefined])),
    table(rest) {
      // Left alone, a table would take the text below it for rows.
      return Tokenizer.prototype.table.call(this, rest.match(TABLE)?.[0] ?? '');
    },
    heading: (rest) => runIf(/^#+ /.test(rest)),
    fences: (rest) => runIf(/^(```|~~~)\w*(\n|$)/.test(rest)),
    escape: (rest) => runIf(/^\\[*_#|]/.test(rest)),
    autolink: (rest) => runIf(/^<https?:/.test(rest)),
    emStrong: (rest, _, before = '') =>
      runIf(BOLD.test(rest) ? !/[\w*]/.test(before) : ITALIC.test(rest) && !before.trim()),
  },
});

/** Reads plain text too, since pasted Markdown has no file name to give it away. */
export function readMarkdown(source: string, warn: Warn): Line[] {
  const text = source.replace(/\r\r\n|\r\n?|[\f\v\u2028\u2029]/g, '\n').replace(FRONT_MATTER, '');
  const rows = text.trim().split('\n', CAPS.lines + 1);
  checkCap('lines', rows.length);
  if (text.search(PICTURE) >= 0) warn('picturesSkipped');
  const blocks = new Lexer(defaults).blockTokens(rows.map(normalize).join('\n'));
  return (blocks as MarkedToken[]).flatMap((block) => readBlock(block, warn));
}

/** Also mends two slips that CommonMark rejects: a no-break space after #, and `**Bold **`. */
const normalize = (row: string) =>
  row
    .trim()
    .replace(/^(#+)\s/, '$1 ')
    .replace(/^(\*\*\S[^*]*) \*\*(?= |$)/, '$1**');

function readBlock(block: MarkedToken, warn: Warn): Line[] {
  if (block.type === 'space') return [GAP];
  if (block.type === 'heading') return [{ text: plain(block.text), level: block.depth }];
  if (block.type === 'code')
    return block.text.split('\n').map((text) => ({ text, isLiteral: true }));
  const rows = block.raw.trim().split('\n');
  if (block.type !== 'table') return rows.map(readLine);
  // marked cuts a row at the header's width, and with it a password that holds a bar.
  return tableLines(rows.toSpliced(1, 1).map(cellsOf), warn);
}

function readLine(row: string, at: number, rows: string[]): Line {
  if (RULE.test(row)) return GAP;
  const below = rows[at + 1] ?? '';
  // Dashes below a sentence or a value only separate it from what follows.
  if (UNDERLINE.test(below) && !/[.!]$|: /.test(row) && !BULLET.test(row)) {
    return { text: plain(row), level: below.startsWith('=') ? 1 : 2 };
  }
  if (BOLD_LINE.test(row)) return boldLine(plain(row));
  return { text: plain(row.replace(/^>(?: |$)/, '').replace(BULLET, '- ')) };
}

function cellsOf(row: string): string[] {
  const cells = row.replace(/^\||\|$/g, '').split(/(?<!\\)\|/, CAPS.columns + 1);
  checkCap('columns', cells.length);
  return cells.map((cell) => plain(cell.replace(/<br ?\/?>/g, '\n')));
}

const plain = (markdown: string) => textOf(Lexer.lexInline(markdown, defaults)).trim();

function textOf(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'image') return '';
      if (token.type === 'codespan' || token.type === 'escape') return token.text;
      if (!('tokens' in token && token.tokens)) return token.raw.replace(PICTURE, '');
      const text = textOf(token.tokens);
      if (token.type !== 'link') return text;
      return token.href.includes(text) ? token.href : `${text} (${token.href})`;
    })
    .join('');
}
