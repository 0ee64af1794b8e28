import { Lexer, Marked, type MarkedToken, type Token, Tokenizer } from 'marked';
import { CAPS, checkCap } from './caps.ts';
import { lineJoiner, runsOn } from './join-lines.ts';
import { BULLET, GAP, type Line, leadLines, tableLines } from './manual.ts';
import type { Warn } from './problem.ts';
import { stripMarkup } from './strip-markup.ts';

const UNDERLINE = /^[=~-]{3,}$/;
const RULE = /^[-=_*~][-=_*~ ]{2,}$/;
/** With the list's mark or an emoji before it. */
const BOLD_START = /^((?:\d{1,3}[.)] |- |\p{Extended_Pictographic}\S{0,10} )?)(\*\*|__)([^*_]+)\2/u;
const BOLD = /^(\*\*|__)([^*_]+|`[^`]+`)\1(?![\w*])/;
const ITALIC = /^([*_])[\p{L} ’'¿-]+[?:]?\1(?![^\s.,;:!?])/u;
const ONLY_JUMPS = /^(?:[-*+] |\d+\. )?\W{0,3}(?:\[[^\]]*\]\(#[^)]*\)[ |·)]*)+$/;
const WRAPPED_LENGTH = 45;
const PICTURE = /!\[[^[\]]{0,200}\]\([^()]{0,2000}\)/g;
const TABLE = /^(?=.*\|).*\n[-|: ]+(\n(?=.*\|).*)*/;
const UNUSED_RULES = 'code list blockquote html def lheading hr paragraph tag del url reflink';

type Syntax = Marked['defaults'];
type Plain = (markdown: string) => string;

/** In marked's overrides, `false` lets the rule run and `undefined` skips it. */
const runIf = (condition: boolean) => (condition ? false : undefined);

/** Plain text must come out as typed: its line breaks, its list numbers, and a password a*b*c. */
function syntaxOf(isMarkdown: boolean): Syntax {
  const isEmphasis = (rest: string, before: string) => {
    if (BOLD.test(rest)) return !/[\w*]/.test(before);
    return (
      !before.trim() &&
      (ITALIC.test(rest) || (isMarkdown && /^\*\*|^\*[\p{L}_]+\*|^([*_])\S+ .*\1/u.test(rest)))
    );
  };
  return new Marked({
    tokenizer: {
      ...Object.fromEntries(UNUSED_RULES.split(' ').map((rule) => [rule, () => undefined])),
      table(rest) {
        // Left alone, a table would take the text below it for rows.
        return Tokenizer.prototype.table.call(this, rest.match(TABLE)?.[0] ?? '');
      },
      heading: (rest) => runIf(/^#+ /.test(rest) || (isMarkdown && /^#{2,}(\n|$)/.test(rest))),
      fences: (rest) => runIf(/^(```|~~~) ?\w*( .*)?(\n|$)/.test(rest)),
      escape: (rest) => runIf(isMarkdown || /^\\[*_#|]/.test(rest)),
      autolink: (rest) => runIf(/^<(https?:|[^\s<>]+@[^\s<>]+\.\w+>)/.test(rest)),
      emStrong: (rest, _, before = '') => runIf(isEmphasis(rest, before)),
    },
  }).defaults;
}

/** Reads plain text too, since pasted Markdown has no file name to give it away. */
export function readMarkdown(source: string, warn: Warn): Line[] {
  const unified = source
    .replace(/\r\r\n|\r\n?|[\f\v\u2028\u2029]/g, '\n')
    .replaceAll('\u00a0', ' ');
  checkCap('lines', unified.trim().split('\n', CAPS.lines + 1).length);
  const { text, isMarkdown } = stripMarkup(unified, warn);
  if (text.search(PICTURE) >= 0) warn('picturesSkipped');
  const rows = text.trim().split('\n').map(normalize);
  const kept = rows.filter((row) => !ONLY_JUMPS.test(row));
  if (kept.length < rows.length) warn('contentsSkipped');

  const syntax = syntaxOf(isMarkdown);
  const blocks = new Lexer(syntax).blockTokens(kept.join('\n')) as MarkedToken[];
  const plain = (markdown: string) => textOf(Lexer.lexInline(markdown, syntax)).trim();
  return unwrap(
    blocks.flatMap((block) => readBlock(block, plain, warn)),
    text,
  );
}

/** Also mends slips that CommonMark rejects: no space after ##, and `**Bold **`. */
const normalize = (row: string, at: number, rows: string[]) =>
  row
    .replace(/^\s{2,}[-*+] |^\t[-*+] /, (mark) => (isNested(rows, at) ? '◦ ' : mark))
    .trim()
    .replace(/^(#+)\s|^(#{2,6})(?=\p{L})/u, '$1$2 ')
    .replace(/^(\*\*\S[^*]*) \*\*(?= |$)/, '$1**');

const indentOf = (row = '') => row.search(/\S/);
const isNested = (rows: string[], at: number) =>
  rows
    .slice(Math.max(0, at - 20), at)
    .some((above) => /^\s*(?:[-*+]|\d+\.) /.test(above) && indentOf(above) < indentOf(rows[at]));

/** An editor that wraps its lines breaks sentences, and sometimes words. */
function unwrap(lines: Line[], document: string): Line[] {
  const join = lineJoiner(document);
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [above, open] = [lines[at - 1], joined.at(-1)];
    const isPlain = !line.level && !line.isLiteral && !above?.level && !above?.isLiteral;
    const isWrapped = above && above.text.length >= WRAPPED_LENGTH && runsOn(above.text, line.text);
    if (open && isPlain && isWrapped) open.text = join(open.text, line.text);
    else joined.push({ ...line });
  }
  return joined;
}

function readBlock(block: MarkedToken, plain: Plain, warn: Warn): Line[] {
  if (block.type === 'space') return [GAP];
  if (block.type === 'heading') return [{ text: plain(block.text), level: block.depth }];
  if (block.type === 'code')
    return block.text.split('\n').map((text) => ({ text, isLiteral: true }));
  const rows = block.raw.trim().split('\n');
  if (block.type !== 'table') return rows.flatMap((row, at) => readLine(row, rows[at + 1], plain));
  // marked cuts a row at the header's width, and with it a password that holds a bar.
  return tableLines(
    rows.toSpliced(1, 1).map((row) => cellsOf(row).map(plain)),
    warn,
  );
}

function readLine(row: string, below = '', plain: Plain): Line[] {
  if (RULE.test(row)) return [GAP];
  // Dashes below a sentence or a value only separate it from what follows.
  if (UNDERLINE.test(below) && !/[.!]$|: /.test(row) && !BULLET.test(row)) {
    return [{ text: plain(row), level: below.startsWith('=') ? 1 : 2 }];
  }
  const item = row
    .replace(/^(?:> ?)+(?=\D|$)/, '')
    .replace(BULLET, (mark) => (mark.startsWith('◦') ? '◦ ' : '- '));
  const [, mark = '', , bold = ''] = item.match(BOLD_START) ?? [];
  const text = plain(item);
  // A bold item in a list is stressed, and no heading, unless it asks.
  const mayHead = bold && (!/^[-\d]/.test(mark) || bold.endsWith('?'));
  return mayHead
    ? leadLines(text, plain(mark + bold) + (item.endsWith('**:') ? ':' : ''))
    : [{ text }];
}

function cellsOf(row: string): string[] {
  const cells = row.replace(/^\||\|$/g, '').split(/(?<!\\)\|/, CAPS.columns + 1);
  checkCap('columns', cells.length);
  return cells.map((cell) => cell.replace(/<br ?\/?>/g, '\n').replaceAll('\\|', '|'));
}

function textOf(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'image') return '';
      if (token.type === 'codespan' || token.type === 'escape') return token.text;
      if (!('tokens' in token && token.tokens)) return token.raw.replace(PICTURE, '');
      const text = textOf(token.tokens);
      if (token.type !== 'link') return text;
      // Only a whole address leads anywhere from a chat.
      if (!/^(https?:|www\.)/i.test(token.href)) return text;
      return token.href.includes(text) ? token.href : `${text} (${token.href})`;
    })
    .join('');
}
