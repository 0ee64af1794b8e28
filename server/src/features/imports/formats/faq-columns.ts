import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { languageOf } from './property-values.ts';
import { filled, type IsHeader, type Row, vocabulary } from './table.ts';

/** Which column holds what, counted from 0. It is -1 where there is none. */
export interface FaqColumns {
  question: number;
  answer: number;
  visibility: number;
  /** Columns of one phrasing, which may then hold any character. */
  phrasing: number[];
  phrasingLists: number[];
  translations: { language: Language; question: number; answer: number; stale: number }[];
}

const meaningOf = vocabulary({
  question: `question, questions, q, faq, guest question, pregunta, preguntas, p, frage, fragen, f`,
  answer: `answer, answers, a, reply, response, respuesta, respuestas, r, réponse, réponses,
    antwort, antworten`,
  topic: 'topic, title, subject, heading, tema, título, asunto, sujet, thème, titre, thema, titel',
  text: `text, content, details, description, info, information, texto, contenido, descripción,
    información, texte, contenu, inhalt, beschreibung`,
  visibility: `visibility, audience, who may see this, visible to, visibilidad, quién puede verla,
    visibilité, qui peut la voir, sichtbarkeit, wer darf das sehen`,
  phrasing: 'phrasing, variant, variante, formulation, formulierung',
  phrasings: `phrasings, other phrasings, variants, alternatives, variantes, formulaciones,
    formulations, formulierungen, varianten`,
  stale: 'outdated, stale, desactualizada, obsolète, veraltet',
});

export const visibilityOf = vocabulary({
  public: 'public, everyone, anyone, pública, público, todos, publique, tous, öffentlich, alle',
  guest: 'guest, guests, huésped, huéspedes, voyageur, voyageurs, invités, gast, gäste',
  stay: `stay, stay only, during the stay, estancia, durante la estancia, séjour,
    pendant le séjour, aufenthalt, während des aufenthalts`,
});

/** Reads "Answer", "Phrasing 2", "Question (es)" and "answer_french". */
function readTitle(title: string) {
  const words = filled(title.slice(0, 80).split(/\P{L}+/u));
  const language = words.length > 1 ? languageOf(words.at(-1) ?? '') : undefined;
  return { meaning: meaningOf((language ? words.slice(0, -1) : words).join('')), language };
}

export const isFaqHeader: IsHeader = (cells) => {
  const { question, answer } = namedColumns(cells);
  return question >= 0 && answer >= 0 && !cells[question]?.trim().endsWith('?');
};

export function namedColumns(cells: string[]): FaqColumns {
  const titles = cells.map(readTitle);
  const all = (meaning: string) => titles.flatMap((t, at) => (t.meaning === meaning ? at : []));
  const find = (meaning: string, language?: Language) =>
    titles.findIndex((title) => title.meaning === meaning && title.language === language);
  const original = (meaning: string, fallback: string, language?: Language) =>
    [find(meaning), find(meaning, language), ...all(meaning), find(fallback)].find(
      (at) => at >= 0,
    ) ?? -1;

  const question = original('question', 'topic');
  const ownLanguage = titles[question]?.language;
  return {
    question,
    answer: original('answer', 'text', ownLanguage),
    visibility: find('visibility'),
    phrasing: all('phrasing'),
    phrasingLists: all('phrasings'),
    translations: LANGUAGES.filter((language) => language !== ownLanguage).map((language) => ({
      language,
      question: find('question', language),
      answer: find('answer', language),
      stale: find('stale', language),
    })),
  };
}

/** Without a header, the questions are where the question marks are, or else the first texts. */
export function guessColumns(rows: Row[]): FaqColumns {
  const asked = findColumn(rows, (cell) => cell.endsWith('?'));
  const question = asked >= 0 ? asked : findColumn(rows, (cell) => /\p{L}/u.test(cell));
  const answer = findColumn(rows, (_, column) => column > question);
  return { question, answer, visibility: -1, phrasing: [], phrasingLists: [], translations: [] };
}

/** The first column in which at least half of the filled cells pass the test. */
export function findColumn(rows: Row[], test: (cell: string, column: number) => boolean): number {
  const votes: number[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell) votes[column] = (votes[column] ?? 0) + (test(cell, column) ? 1 : -1);
    });
  }
  return votes.findIndex((vote) => vote >= 0);
}
