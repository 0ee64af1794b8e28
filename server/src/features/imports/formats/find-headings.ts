import {
  ANSWER_MARKER,
  BULLET,
  LEVEL,
  LIST_NUMBER,
  type Line,
  namesDocument,
  QUESTION_MARKER,
  splitLabel,
  withoutListMark,
  wordCount,
} from './manual.ts';

const TITLE = { characters: 60, words: 6 };
const MAX_QUESTION_LENGTH = 200;
const INLINE_ANSWER = /(?<=\?)\s{1,5}(?=(?:a|r|answer|respuesta|r[ée]ponse|antwort) ?:)/i;
const INLINE_QUESTION = /^([^.!?:]{3,150}\?)\s+(?=\S)/;

interface Surroundings {
  previous?: Line;
  next?: Line;
  hasGapBefore: boolean;
  hasGapAfter: boolean;
}

/** Gives a level to the lines that act as headings without being styled as one. */
export function findHeadings(manual: Line[]): Line[] {
  const lines = readMarkers(manual);
  // Whoever styles headings or marks questions does so throughout, and the rest is plain text.
  const isStructured = lines.filter(({ level }) => level).length > 1;
  const written = lines.flatMap((line, at) => (line.text || line.faqs ? { line, at } : []));
  let previous: Line | undefined;
  written.forEach(({ line, at }, index) => {
    const around = {
      previous,
      next: written[index + 1]?.line,
      hasGapBefore: !lines[at - 1]?.text,
      hasGapAfter: !lines[at + 1]?.text,
    };
    const level = line.level ?? guessLevel(line, around, isStructured);
    previous = { ...line, level };
    lines[at] = previous;
  });
  return splitInlineQuestions(lines, isStructured);
}

/** "P:" and "F:" also label phone and fax numbers, so there must be a question or an answer. */
function readMarkers(manual: Line[]): Line[] {
  const lines = manual.flatMap((line) => {
    const at = QUESTION_MARKER.test(line.text) ? line.text.search(INLINE_ANSWER) : -1;
    if (at < 0) return line;
    return [line.text.slice(0, at), line.text.slice(at).trim()].map((text) => ({ ...line, text }));
  });
  let awaitsAnswer = false;
  return lines.map((line, at) => {
    if (line.isLiteral) return line;
    const unlisted = line.text.replace(BULLET, '');
    if (awaitsAnswer && ANSWER_MARKER.test(unlisted)) {
      awaitsAnswer = false;
      return { text: unlisted.replace(ANSWER_MARKER, ''), isLiteral: true };
    }
    const text = withoutListMark(line.text);
    const isAnswered = () =>
      lines.slice(at + 1, at + 3).some((next) => ANSWER_MARKER.test(next.text));
    if (text.endsWith('?')) awaitsAnswer = true;
    if (!QUESTION_MARKER.test(text) || !(text.endsWith('?') || isAnswered())) return line;
    awaitsAnswer = true;
    return { text: text.replace(QUESTION_MARKER, ''), level: LEVEL.marked };
  });
}

function guessLevel(line: Line, around: Surroundings, isStructured: boolean): number | undefined {
  const { previous, next, hasGapBefore, hasGapAfter } = around;
  if (line.isLiteral || !line.text) return undefined;
  if (isQuestion(line.text)) {
    const isAnswer = previous?.level && previous.text.endsWith('?') && !hasGapBefore;
    const hasAnswer = next?.text && !next.level && !isQuestion(next.text);
    const endsParagraph = !hasGapBefore && hasGapAfter && !previous?.level;
    const continuesLine =
      !hasGapBefore && /^\p{Ll}/u.test(line.text) && /[\p{L},]$/u.test(previous?.text ?? '');
    const isListed = BULLET.test(line.text);
    return isAnswer || endsParagraph || continuesLine || ((isStructured || isListed) && !hasAnswer)
      ? undefined
      : LEVEL.question;
  }
  if (!next || !isTitle(line.text, !previous)) return undefined;

  const level = isInCapitals(line.text) ? LEVEL.capitals : LEVEL.title;
  if (!previous) return level;
  if (isStructured || (previous.text.endsWith(':') && !previous.level)) return undefined;
  if (previous.level) {
    const opensSection = !hasGapAfter || !isTitle(next.text, false) || namesDocument(previous.text);
    const isSubtitle = hasGapBefore || previous.level < level;
    return isSubtitle && opensSection && !previous.text.endsWith('?') ? level : undefined;
  }
  if (hasGapBefore) return level;
  const followsSentence = /[.!]$/.test(previous.text) && !/:$|^\d/.test(line.text);
  return !hasGapAfter && (followsSentence || level === LEVEL.capitals) ? level : undefined;
}

const isQuestion = (text: string) =>
  text.endsWith('?') && text.length <= MAX_QUESTION_LENGTH && !/\p{Ll}{3}[.!] /u.test(text);

const isInCapitals = (text: string) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Digits suggest a value, such as "From 3 pm", except in the name of the house. */
function isTitle(text: string, isFirst: boolean): boolean {
  if (text.length > TITLE.characters || BULLET.test(text) || splitLabel(text)) return false;
  const words = text.replace(LIST_NUMBER, '');
  if (/[.,;]$|[@/]\S{12}/.test(words) || !/\p{L}/u.test(words)) return false;
  if (isFirst) return true;
  return wordCount(words) <= TITLE.words && !/^\p{Ll}|\d\d|^\d|!$/u.test(words);
}

/**
 * "Is there a crib? Yes, in the wardrobe." Below a heading, one such line is only a turn of phrase,
 * and several are a list of questions.
 */
function splitInlineQuestions(lines: Line[], isStructured: boolean): Line[] {
  const sections: Line[][] = [[]];
  for (const line of lines) {
    if (line.level && line.level < LEVEL.bold) sections.push([]);
    sections.at(-1)?.push(line);
  }
  return sections.flatMap((section) => {
    const asked = section.map((line, at) => {
      const [lead, question = ''] = withoutListMark(line.text).match(INLINE_QUESTION) ?? [];
      const above = withoutListMark(section[at - 1]?.text ?? '');
      const isListed = withoutListMark(line.text) !== line.text;
      const standsAlone =
        isListed || !above || section[at - 1]?.level || INLINE_QUESTION.test(above);
      const isWhole =
        !isStructured || wordCount(question) > 2 || namesDocument(section[0]?.text ?? '');
      if (!lead || line.level || line.isLiteral || !standsAlone || !isWhole) return undefined;
      return { question, answer: withoutListMark(line.text).slice(lead.length) };
    });
    const isAlone = asked.filter(Boolean).length < 2 && !namesDocument(section[0]?.text ?? '');
    return section.flatMap((line, at): Line | Line[] => {
      const { question, answer = '' } = asked[at] ?? {};
      const followsTitle = Boolean(section[at - 1]?.level);
      if (!question || (isAlone && (isStructured || followsTitle))) return line;
      return [
        { text: question, level: LEVEL.question },
        { text: answer.replace(/^[-–—] /, ''), isLiteral: true },
      ];
    });
  });
}
