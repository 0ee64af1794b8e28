import { DomUtils, type parseDocument } from 'htmlparser2';

// What an element of a web page is for, by its tag, its role and the class names that sites use.

export type Node = ReturnType<typeof parseDocument>['children'][number];
export type Element = Extract<Node, { attribs: unknown }>;

export const isElement = (node: Node): node is Element => 'attribs' in node;
export const wordsIn = (node: Node) => DomUtils.textContent(node).replace(/\s+/g, ' ').trim();

const namesOf = ({ attribs }: Element) =>
  `${attribs.class ?? ''} ${attribs.id ?? ''} ${attribs.role ?? ''}`.toLowerCase();
const named = (words: string) => new RegExp(`(?:^|[\\s_-])(?:${words})(?=$|[\\s_-])`);
const holdsHeading = (element: Element) =>
  DomUtils.existsOne(({ name }) => /^h[1-4]$/.test(name), element.children);

const UNSEEN =
  /^(?:head|title|script|style|template|noscript|svg|select|input|textarea|meta|link)$/;
const ICON = /material-(?:icons|symbols)|sr-only|visually-hidden|headerlink/;
const COMMAND = /\b(?:copy|copied|copiar|copier|kopieren|print|share|close|accept|menu)\b/i;

/** Holds no words that a guest would miss. */
export function isDecoration(element: Element): boolean {
  const { name, attribs } = element;
  if (UNSEEN.test(name) || ICON.test(namesOf(element))) return true;
  if (name === 'button')
    return wordsIn(element).length < 25 && COMMAND.test(wordsIn(element)) && !isToggle(element);
  return (
    name === 'a' &&
    /^#(?!cmnt_ref)/.test(attribs.href ?? '') &&
    !isToggle(element) &&
    !isInSentence(element)
  );
}

const isInSentence = ({ prev, next, parent }: Element) =>
  [prev, next].some((node) => node && /\p{L}/u.test(node.type === 'text' ? node.data : '')) ||
  (parent !== null && isElement(parent) && /^h\d$/.test(parent.name));

const AROUND = named('nav|navbar|navigation|breadcrumbs?|cookies?|toast|toc|contentinfo|fixed');
const PANEL = named('answer|panel|tabpanel|region|content|collapse|body|tab|section|page');

/** The site's frame, or something hidden, which may still hold words that the host wants. */
export function isLeftOut(element: Element): boolean {
  const { name, attribs, children } = element;
  const names = namesOf(element);
  if (/^(?:nav|dialog|s|del|strike)$/.test(name) || /(?:^|\s)modal(?:\s|$)/.test(names))
    return true;
  if (/^(?:html|body|main)$/.test(name)) return false;
  if (name === 'footer' || /(?:^|\s)(?:site-|page-)?footer(?:\s|$)/.test(names)) return true;
  // Google Docs appends its readers' comments.
  if (children.some((it) => isElement(it) && it.attribs.href?.startsWith('#cmnt_ref'))) return true;
  const isHidden =
    'hidden' in attribs ||
    /display: ?none/i.test(attribs.style ?? '') ||
    /(?:^|\s)(?:hidden|d-none)(?:\s|$)/.test(names);
  const isFrame = AROUND.test(names) || ((name === 'p' || name === 'div') && isCopyright(element));
  return (
    (isFrame || (isHidden && !PANEL.test(names) && !isFoldedAway(element))) &&
    !holdsHeading(element)
  );
}

/** An answer that a tap on what stands before it opens. */
function isFoldedAway(element: Element): boolean {
  const above = DomUtils.prevElementSibling(element);
  return (
    above !== null && (wordsIn(above).endsWith('?') || /^h\d$/.test(above.name) || isTitle(above))
  );
}

const isCopyright = ({ children }: Element) =>
  children[0]?.type === 'text' && children[0].data.trimStart().startsWith('©');

/** Opens an answer, as in an accordion. */
const isToggle = (element: Element) =>
  'aria-expanded' in element.attribs ||
  /accordion|collaps|faq/.test(`${namesOf(element)} ${element.attribs['data-toggle']}`);

const TITLE = named('title|heading|question|h[1-6]|text-(?:lg|\\d?xl)');

/** Looks like a heading without being one. */
export const isTitle = (element: Element): boolean =>
  element.name === 'summary' ||
  (/^(?:button|a)$/.test(element.name) && isToggle(element)) ||
  TITLE.test(namesOf(element)) ||
  /msotitle/.test(namesOf(element));

const ROW = named('flex|row|item|pair|kv|line|detail|field|info');

/** A label and its value side by side, with nothing but the layout between them. */
export const isRow = (element: Element): boolean =>
  ROW.test(namesOf(element)) && element.children.every((node) => isElement(node) || !wordsIn(node));

/** Tells bold type, also where a class in the page's own styles makes it so. */
export function boldnessIn(html: string): (element: Element) => boolean {
  const BOLD = /font-weight: ?(?:bold|[6-9]00)/;
  const rules = [...html.matchAll(/\.([\w-]{1,40}) ?\{([^{}]{0,500})\}/g)];
  const classes = new Set(rules.flatMap(([, name, rule = '']) => (BOLD.test(rule) ? [name] : [])));
  return ({ name, attribs }) =>
    /^(?:b|strong)$/.test(name) ||
    BOLD.test(attribs.style ?? '') ||
    (attribs.class ?? '')
      .split(' ')
      .some((it) => classes.has(it) || /^f\w+-(?:semi)?bold$/.test(it));
}
