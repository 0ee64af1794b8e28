import { fold } from '@porchlight/shared/rules/fold';
import { checkCap } from './caps.ts';
import type { ReadFaq } from './faq.ts';
import { findHeadings } from './find-headings.ts';
import {
  GAP,
  LEVEL,
  type Line,
  namesDocument,
  splitLabel,
  textOfLines,
  withoutListMark,
  wordCount,
} from './manual.ts';
import { excerpt, type Warn } from './problem.ts';

interface Section {
  heading: string;
  level: number;
  lines: Line[];
  /** Its heading ends in a colon. */
  isLabel: boolean;
}

const TITLE_WORDS = 6;
const MAX_LABELS = 3;
/** Further down, "Contents" is what a cupboard holds. */
const CONTENTS_WITHIN = 2;
const CONTENTS =
  /^\W*(?:(?:table of )?contents|index|indice|contenido|sommaire|table des matieres|inhalt(?:sverzeichnis)?)$/;
/** "How does it work?" needs its heading as much as "How it works" does. */
const NO_SUBJECT = /^(?:\S+ ){1,4}(?:it|this|they|funciona|marche|fonctionne|das|es)(?: \S+)? ?\?$/;

const asks = ({ heading, level }: Section) => heading.endsWith('?') || level === LEVEL.marked;

/** Each heading becomes a question, and the text below it the answer. */
export function cutManual(manual: Line[], warn: Warn): ReadFaq[] {
  checkCap('lines', manual.length);
  const { preamble, sections: all } = divide(findHeadings(manual));
  const sections = joinAnswers(
    all.filter((section, at) => at > CONTENTS_WITHIN || !isContents(section, warn)),
  );
  const title = isDocumentTitle(sections, preamble) ? sections.shift() : undefined;
  const isSentence = title && title.level > LEVEL.bold && wordCount(title.heading) > TITLE_WORDS;
  if (isSentence && !textOfLines(title.lines))
    warn('headingWithoutText', { question: excerpt(title.heading) });
  const faqs = [
    cutLooseText(preamble, '', warn),
    cutLooseText(title?.lines ?? [], title?.heading ?? '', warn),
  ];

  const counts = new Map<string, number>();
  for (const { heading } of sections)
    counts.set(fold(heading), (counts.get(fold(heading)) ?? 0) + 1);
  let parents: Section[] = [];
  sections.forEach((section, index) => {
    const { heading, level, lines } = section;
    parents = parents.filter((parent) => parent.level < level);
    const isRepeated = (counts.get(fold(heading)) ?? 0) > 1;
    const question = [...subjectOf(section, parents, isRepeated), heading].join(': ');

    const end = endOfAnswer(section);
    const answer = textOfLines(lines.slice(0, end));
    const isGroup = (sections[index + 1]?.level ?? 0) > level;
    parents.push(section);
    if (answer) faqs.push([{ question, answer }]);
    else if (!isGroup && end === lines.length)
      warn('headingWithoutText', { question: excerpt(heading) });
    faqs.push(cutLooseText(lines.slice(end), answer ? '' : question, warn));
  });
  return faqs.flat();
}

/** The headings above one that would not say by itself which room or thing it is about. */
function subjectOf(section: Section, parents: Section[], isRepeated: boolean): string[] {
  const topics = parents.filter((it) => !asks(it) && !namesDocument(it.heading));
  const parent = topics.at(-1);
  if (!parent) return [];
  if (isRepeated) return topics.map(({ heading }) => heading);
  if (asks(section)) return NO_SUBJECT.test(fold(section.heading)) ? [parent.heading] : [];
  // Writers mix bold lines with real headings of the same rank.
  return section.level < LEVEL.bold || !textOfLines(parent.lines) ? [parent.heading] : [];
}

function isContents({ heading, lines }: Section, warn: Warn): boolean {
  const hasSentences = lines.some(({ text }) => /\p{L}[.!]$/u.test(text));
  if (!CONTENTS.test(fold(heading)) || hasSentences) return false;
  warn('contentsSkipped');
  return true;
}

/** What stands under labels of its own below a question is that question's answer. */
function joinAnswers(sections: Section[]): Section[] {
  const joined: Section[] = [];
  // "Need help?" may head the whole manual.
  const title = outranksAll(sections) && sections.length > MAX_LABELS + 1 ? sections[0] : undefined;
  let labelLevel: number | undefined;
  for (const section of sections) {
    const question = joined.at(-1);
    const isBelow =
      question &&
      question !== title &&
      asks(question) &&
      !asks(section) &&
      section.level > Math.min(question.level, LEVEL.bold - 1);
    const isAwaited =
      isBelow && labelLevel === undefined && /(^|:)$/.test(textOfLines(question.lines));
    const isStyled = question && (question.level < LEVEL.bold || question.level === LEVEL.marked);
    const goesOn = section.isLabel
      ? (isStyled && section.level <= LEVEL.bold) || labelLevel === section.level
      : question && question.level < LEVEL.bold && section.level < LEVEL.bold;
    if (isBelow && (isAwaited || goesOn)) {
      const label = { text: `${section.heading}:`, isLiteral: true };
      question.lines.push(GAP, label, ...section.lines);
      labelLevel = section.level;
    } else {
      joined.push(section);
      labelLevel = undefined;
    }
  }
  return joined;
}

function divide(lines: Line[]): { preamble: Line[]; sections: Section[] } {
  const preamble: Line[] = [];
  const sections: Section[] = [];
  for (const line of lines) {
    const heading = line.level && withoutListMark(line.text).replace(/:$/, '').trim();
    const isLabel = line.text.endsWith(':');
    if (heading && line.level) sections.push({ heading, level: line.level, lines: [], isLabel });
    else (sections.at(-1)?.lines ?? preamble).push(line);
  }
  return { preamble, sections };
}

const outranksAll = ([first, ...others]: Section[]) =>
  first !== undefined && others.length > 0 && others.every(({ level }) => level > first.level);

function isDocumentTitle(sections: Section[], preamble: Line[]): boolean {
  const [first] = sections;
  if (!first || first.heading.endsWith('?')) return false;
  if (textOfLines(preamble)) return outranksAll(sections) && sections.length > 3;
  return outranksAll(sections) || !textOfLines(first.lines) || namesDocument(first.heading);
}

/** An answer ends at a table of FAQs and, if its heading was a guess, at a label set apart. */
function endOfAnswer({ level, lines }: Section): number {
  const start = lines.findIndex(({ text }) => text);
  const startsWithLabel =
    splitLabel(`${lines[start]?.text} …`) !== undefined && level >= LEVEL.question;
  const isGuess = level > LEVEL.bold && !startsWithLabel;
  const end = lines.findIndex(
    ({ text, faqs, isLiteral }, at) =>
      faqs || (isGuess && at > start && !lines[at - 1]?.text && !isLiteral && splitLabel(text)),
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
