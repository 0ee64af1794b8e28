import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import { CAPS, MEGABYTE } from './caps.ts';
import { boldLine, GAP, type Line, tableLines } from './manual.ts';
import { UnreadableFile, type Warn } from './problem.ts';
import type { Parts } from './unzip.ts';

/** What is read of mammoth's document tree, for which it ships no types. */
interface WordNode {
  type: string;
  children?: WordNode[];
  value?: string;
  href?: string;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { isOrdered: boolean; level: string } | null;
  isBold?: boolean;
  isUnderline?: boolean;
  isStrikethrough?: boolean;
  notes?: { resolve(reference: WordNode): { body: WordNode[] } | null };
}

const HEADING_STYLE = /^(?:heading|título|titre|überschrift) ?(\d)$/i;

export async function readDocx(parts: Parts, warn: Warn): Promise<Line[]> {
  const document = await parseDocument(parts);
  if (descendants(document, 'image').length > 0) warn('picturesSkipped');
  for (const reference of descendants(document, 'noteReference')) {
    const note = document.notes?.resolve(reference)?.body ?? [];
    reference.value = ` (${note.map(textOf).join(' ').trim()})`;
  }
  return linesOf(document.children ?? [], warn);
}

/** Mammoth gets a new archive, so that it unpacks nothing but what has been measured. */
async function parseDocument(parts: Parts): Promise<WordNode> {
  const markup = [...parts].filter(([name]) => /\.(xml|rels)$/.test(name));
  const size = markup.reduce((sum, [, content]) => sum + content.length, 0);
  if (size > CAPS.wordMarkupMegabytes * MEGABYTE) throw new UnreadableFile({ key: 'tooMuchText' });

  const buffer = Buffer.from(zipSync(Object.fromEntries(markup), { level: 0 }));
  let document: WordNode = { type: 'document' };
  const transformDocument = (parsed: WordNode) => {
    document = parsed;
    return { ...parsed, children: [] };
  };
  try {
    await mammoth.convertToHtml({ buffer }, { transformDocument });
  } catch {
    throw new UnreadableFile({ key: 'damaged' });
  }
  return document;
}

function linesOf(nodes: WordNode[], warn: Warn): Line[] {
  let itemNumber = 0;
  return nodes.flatMap((node) => {
    if (node.type === 'table') return readTable(node, warn);
    const text = textOf(node).trim();
    const style = node.styleName ?? node.styleId ?? '';
    const isNumbered = node.numbering?.isOrdered && node.numbering.level === '0';
    if (isNumbered) itemNumber++;
    else if (!node.numbering) itemNumber = 0;

    if (!text || /^toc ?(\d|heading)/i.test(style)) return GAP;
    const depth = /^title$/i.test(style) ? '0' : style.match(HEADING_STYLE)?.[1];
    if (depth) return { text: text.replaceAll('\n', ' '), level: Number(depth) + 1 };

    const [first = '', ...others] = text.split('\n').map((line) => line.trim());
    const isBold = stressedText(node).startsWith(first);
    const mark = node.numbering ? (isNumbered ? `${itemNumber}. ` : '- ') : '';
    const line = isBold && mark !== '- ' ? boldLine(mark + first) : { text: mark + first };
    return [line, ...others.map((text) => ({ text }))];
  });
}

/** A table of one column, or one that holds headings, only lays out the page. */
function readTable(table: WordNode, warn: Warn): Line[] {
  const rows = (table.children ?? []).map((row) =>
    (row.children ?? [])
      .filter(({ type }) => type === 'tableCell')
      .map((cell) => linesOf(cell.children ?? [], warn)),
  );
  const isSection = ([first, ...others]: Line[]) => first?.level && others.some(({ text }) => text);
  const isLayout =
    rows.every((cells) => cells.length < 2) ||
    rows.flat().some((lines) => isSection(lines) || lines.some(({ faqs }) => faqs));
  if (isLayout) return rows.flat(2);
  const cellText = (lines: Line[]) =>
    lines
      .map(({ text }) => text)
      .join('\n')
      .trim();
  return tableLines(
    rows.map((cells) => cells.map(cellText)),
    warn,
  );
}

function textOf(node: WordNode): string {
  if (node.isStrikethrough) return '';
  if (node.type === 'tab') return ' ';
  if (node.type === 'break') return '\n';
  const text = node.value?.replaceAll('\0', '') ?? (node.children ?? []).map(textOf).join('');
  return node.href && !node.href.includes(text.trim()) ? `${text} (${node.href})` : text;
}

/** The bold or underlined start of a paragraph. */
function stressedText(paragraph: WordNode): string {
  const runs = descendants(paragraph, 'run');
  const isStressed = (run: WordNode) => run.isBold || run.isUnderline || run.styleName === 'Strong';
  const end = runs.findIndex((run) => !isStressed(run) && /[^\s:]/.test(textOf(run)));
  return runs
    .slice(0, end < 0 ? undefined : end)
    .map(textOf)
    .join('')
    .trim();
}

function descendants(node: WordNode, type: string): WordNode[] {
  return node.type === type
    ? [node]
    : (node.children ?? []).flatMap((child) => descendants(child, type));
}
