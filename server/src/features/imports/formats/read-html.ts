import { DomUtils, parseDocument } from 'htmlparser2';
import {
  boldnessIn,
  type Element,
  isDecoration,
  isElement,
  isLeftOut,
  isRow,
  isTitle,
  type Node,
  wordsIn,
} from './html-elements.ts';
import {
  BULLET,
  boldLine,
  GAP,
  type Line,
  leadLines,
  linesOfTable,
  textOfLines,
} from './manual.ts';
import { excerpt, UnreadableFile, type Warn } from './problem.ts';

const BLOCK =
  /^(?:html|body|main|header|section|article|aside|div|center|form|p|h[1-6]|ul|ol|li|dl|dt|dd|table|details|summary|blockquote|pre|figure|figcaption|address|hr)$/;
const MAX_DEPTH = 200;

interface Page {
  isBold: (element: Element) => boolean;
  warn: Warn;
}

/** A stretch of a line. */
interface Run {
  text: string;
  isBold: boolean;
}

const isBlock = (node: Node): node is Element =>
  isElement(node) &&
  (BLOCK.test(node.name) ||
    (node.name === 'button' && isTitle(node)) ||
    node.children.some(isBlock));

/** A menu's links often touch. */
const spacedWordsIn = (element: Element) =>
  DomUtils.filter(({ type }) => type === 'text', element)
    .map(wordsIn)
    .filter(Boolean)
    .join(' ');

/** Takes out all that is not the manual, and says what that was. */
function prune(nodes: Node[], found: Set<string>, warn: Warn, depth = 0): void {
  if (depth > MAX_DEPTH) throw new UnreadableFile({ key: 'tooHard' });
  for (const node of [...nodes]) {
    if (node.type === 'comment' && /\p{L}/u.test(node.data)) found.add('comment');
    if (!isElement(node)) continue;
    if (/^(?:img|iframe|video)$/.test(node.name)) found.add('picture');
    const isDecor = isDecoration(node);
    if (!isDecor && !isLeftOut(node)) {
      prune(node.children, found, warn, depth + 1);
      continue;
    }
    if (!isDecor && wordsIn(node)) warn('pagePartSkipped', { text: excerpt(spacedWordsIn(node)) });
    DomUtils.removeElement(node);
  }
}

/** Google Docs sends each link through a page of its own. */
function addressOf({ attribs: { href = '' } }: Element): string | undefined {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  if (!url?.protocol.startsWith('http')) return undefined;
  return url.href.startsWith('https://www.google.com/url?')
    ? (url.searchParams.get('q') ?? href)
    : href;
}

function runsOf(node: Node, page: Page, isBold: boolean): Run[] {
  if (node.type === 'text') return [{ text: node.data.replace(/\s+/g, ' '), isBold }];
  if (!isElement(node)) return [];
  if (node.name === 'br') return [{ text: '\n', isBold }];
  const runs = node.children.flatMap((it) => runsOf(it, page, isBold || page.isBold(node)));
  const address = node.name === 'a' && addressOf(node);
  const isNamed = address && !address.includes(wordsIn(node));
  return isNamed ? [...runs, { text: ` (${address})`, isBold }] : runs;
}

const textOf = (runs: Run[]) =>
  runs
    .map(({ text }) => text)
    .join('')
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();

function paragraphOf(runs: Run[]): Line[] {
  const text = textOf(runs).replace(BULLET, '- ');
  const end = runs.findIndex((run) => !run.isBold && /[^\s:]/.test(run.text));
  return text ? leadLines(text, textOf(runs.slice(0, end < 0 ? undefined : end))) : [];
}

function childLines(nodes: Node[], page: Page, isBold = false): Line[] {
  const lines: Line[][] = [];
  let runs: Run[] = [];
  for (const node of nodes) {
    if (isBlock(node)) {
      lines.push(paragraphOf(runs), blockLines(node, page));
      runs = [];
    } else runs.push(...runsOf(node, page, isBold));
  }
  return [...lines, paragraphOf(runs)].flat();
}

function listLines(list: Element, page: Page): Line[] {
  const isNested = list.parent !== null && isElement(list.parent) && list.parent.name === 'li';
  return list.children.filter(wordsIn).flatMap((item, at) => {
    const [first = GAP, ...others] = childLines([item], page).filter((it) => it !== GAP);
    const mark = list.name === 'ol' ? `${at + 1}. ` : isNested ? '◦ ' : '- ';
    const isHeading = first.level && (others.length > 0 || first.text.endsWith('?'));
    return [isHeading ? first : { text: mark + first.text }, ...others];
  });
}

/** A term is a question, or the label of its definition. */
function definitionLines(list: Element, page: Page): Line[] {
  let term = '';
  return DomUtils.findAll(({ name }) => /^d[td]$/.test(name), list.children).flatMap((it) => {
    const lines = childLines(it.children, page);
    const label = term;
    term = it.name === 'dt' ? wordsIn(it) : '';
    if (term) return [];
    if (label.endsWith('?')) return [boldLine(label), ...lines];
    return { text: (label && `${label.replace(/:$/, '')}: `) + textOfLines(lines) };
  });
}

function cellsOf(table: Element, page: Page): Line[][][] {
  const parts = table.children.filter(isElement);
  return parts
    .flatMap((part) => (part.name === 'tr' ? part : part.children.filter(isElement)))
    .map((row) => row.children.filter(isElement).map((it) => childLines(it.children, page)));
}

function blockLines(element: Element, page: Page): Line[] {
  const { name, children } = element;
  if (/^h\d$/.test(name)) {
    const text = textOf(runsOf(element, page, false)).replaceAll('\n', ' ');
    return text ? [{ text, level: Number(name[1]) }] : [];
  }
  if (name === 'ul' || name === 'ol') return [...listLines(element, page), GAP];
  if (name === 'dl') return [...definitionLines(element, page), GAP];
  if (name === 'table') {
    const titles = DomUtils.findOne((it) => it.name === 'tr', children)?.children.filter(isElement);
    const hasHeader = titles?.every((it) => it.name === 'th');
    return [...linesOfTable(cellsOf(element, page), page.warn, hasHeader), GAP];
  }
  if (name === 'pre') {
    const rows = DomUtils.textContent(element).trim().split('\n');
    return [...rows.map((text) => ({ text: text.trimEnd(), isLiteral: true })), GAP];
  }
  const parts = children.filter(wordsIn);
  if (isRow(element) && parts.length === 2) {
    const [label = [], value = []] = parts.map((part) => childLines([part], page));
    const [first, second] = [textOfLines(label), textOfLines(value)];
    const isPair = !DomUtils.existsOne((it) => isTitle(it) || /^h\d$/.test(it.name), parts);
    if (isPair && first.length < 30 && !/\n|\?$/.test(first) && !second.includes('\n'))
      return [
        { text: `${first.replace(/[:.]$/, '')}${/^\d+\.?$/.test(first) ? '.' : ':'} ${second}` },
      ];
    return [...label, ...value];
  }
  const lines = childLines(children, page, isTitle(element) || page.isBold(element));
  return name === 'p' ? [...lines, GAP] : lines;
}

export function readHtml(html: string, warn: Warn): Line[] {
  const { children } = parseDocument(html);
  const found = new Set<string>();
  prune(children, found, warn);
  if (found.has('comment')) warn('commentsSkipped');
  if (found.has('picture')) warn('picturesSkipped');
  return childLines(children, { isBold: boldnessIn(html), warn });
}

/** For a table that stands in a Markdown file. */
export function cellsOfHtmlTable(html: string, warn: Warn): string[][] {
  const { children } = parseDocument(html);
  prune(children, new Set(), warn);
  const page = { isBold: () => false, warn };
  return children
    .filter(isElement)
    .flatMap((it) => cellsOf(it, page).map((row) => row.map(textOfLines)));
}
