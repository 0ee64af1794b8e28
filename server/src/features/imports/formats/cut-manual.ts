import { checkCap } from './caps.ts';
import type { ReadFaq } from './faq.ts';
import { findHeadings } from './find-headings.ts';
import { BULLET, LEVEL, LIST_NUMBER, type Line, namesDocument, splitLabel } from './manual.ts';
import { excerpt, type Warn } from './problem.ts';

interface Section {
  heading: string;
  level: number;
  lines: Line[];
}

/** Each heading becomes a question, and the text below it the answer. */
export function cutManual(manual: Line[], warn: Warn): ReadFaq[] {
  checkCap('lines', manual.length);
  const { preamble, sections } = divide(findHeadings(manual));
  const title = isDocumentTitle(sections, preamble) ? sections.shift() : undefined;
  const faqs = [
    cutLooseText(preamble, '', warn),
    cutLooseText(title?.lines ?? [], title?.heading ?? '', warn),
  ];

  let parents: Section[] = [];
  sections.forEach((section, index) => {
    const { heading, level, lines } = section;
    parents = parents.filter((parent) => parent.level < level);
    const parent = parents.at(-1)?.heading;
    // "Heating" alone would not say which room it is about.
    const isTopic = parent && !parent.endsWith('?') && !heading.endsWith('?');
    const question = isTopic ? `${parent}: ${heading}` : heading;

    const end = endOfAnswer(section);
    const answer = join(lines.slice(0, end));
    const isGroup = (sections[index + 1]?.level ?? 0) > level;
    if (!answer) parents.push(section);
    if (answer) faqs.push([{ question, answer }]);
    else if (!isGroup && end === lines.length)
      warn('headingWithoutText', { question: excerpt(heading) });
    faqs.push(cutLooseText(lines.slice(end), answer ? '' : question, warn));
  });
  return faqs.flat();
}

function divide(lines: Line[]): { preamble: Line[]; sections: Section[] } {
  const preamble: Line[] = [];
  const sections: Section[] = [];
  for (const line of lines) {
    const heading = line.level && withoutListMark(line.text).replace(/:$/, '').trim();
    if (heading && line.level) sections.push({ heading, level: line.level, lines: [] });
    else (sections.at(-1)?.lines ?? preamble).push(line);
  }
  return { preamble, sections };
}

function isDocumentTitle([first, ...others]: Section[], preamble: Line[]): boolean {
  if (!first || first.heading.endsWith('?') || join(preamble)) return false;
  const outranksAll = others.length > 0 && others.every(({ level }) => level > first.level);
  return outranksAll || !join(first.lines) || namesDocument(first.heading);
}

/** An answer ends at a table of FAQs and, if its heading was a guess, at a label set apart. */
function endOfAnswer({ level, lines }: Section): number {
  const start = lines.findIndex(({ text }) => text);
  const end = lines.findIndex(
    ({ text, faqs, isLiteral }, at) =>
      faqs ||
      (level > LEVEL.bold && at > start && !lines[at - 1]?.text && !isLiteral && splitLabel(text)),
  );
  return end < 0 ? lines.length : end;
}

/** Without a heading of its own, each label, list item or paragraph is a FAQ. */
function cutLooseText(lines: Line[], title: string, warn: Warn): ReadFaq[] {
  const found: ReadFaq[][] = [];
  let titled: ReadFaq | undefined;
  let open: ReadFaq | undefined;
  for (const { text, faqs, isLiteral } of lines) {
    const item = withoutListMark(text);
    const labelled = isLiteral ? undefined : splitLabel(item);
    const isIntroduced = open !== titled && open && /:(\n|$)/.test(open.answer.slice(0, 200));
    if (!text) {
      if (faqs) found.push(faqs);
      open = undefined;
    } else if (labelled) {
      open = { question: labelled.label, answer: labelled.value };
      found.push([open]);
    } else if (open && (item === text || open === titled || isIntroduced)) {
      open.answer += `\n${text}`;
    } else if (titled) {
      open = titled;
      open.answer += `\n\n${text}`;
    } else if (title) {
      titled = { question: title, answer: text };
      open = titled;
      found.push([open]);
    } else if (item) {
      open = { question: excerpt(item), answer: item };
      found.push([open]);
      warn('textWithoutHeading', { question: open.question });
    }
  }
  return found.flat();
}

const withoutListMark = (text: string) => text.replace(BULLET, '').replace(LIST_NUMBER, '');

const join = (lines: Line[]) =>
  lines
    .map(({ text }) => text)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
