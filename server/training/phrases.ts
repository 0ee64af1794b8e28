import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import needsByTopic from './needs/by-topic.json';

export interface Phrase {
  label: string;
  language: string;
  text: string;
  /** Bare terms, what guests write, or what hosts do. */
  kind: 'words' | 'asks' | 'tells';
}

type Group = { id: string } & Partial<Record<Phrase['kind'], Record<string, string[]>>>;

function readFolder(folder: string, ending: string): string[] {
  const url = new URL(`${folder}/`, import.meta.url);
  return readdirSync(url)
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => readFileSync(new URL(name, url), 'utf8'));
}

function readPhrases(folder: string): Phrase[] {
  const groups = readFolder(folder, '.json').flatMap((content): Group[] => JSON.parse(content));
  return groups.flatMap((group) =>
    (['words', 'asks', 'tells'] as const).flatMap((kind) =>
      Object.entries(group[kind] ?? {}).flatMap(([language, texts]) =>
        texts.map((text) => ({ label: group.id, language, text, kind })),
      ),
    ),
  );
}

export const topicPhrases = readPhrases('topics');
export const aspectPhrases = readPhrases('aspects');

/** The homes' headings and first messages, whose topics nobody has labelled. */
export const homeTexts = readFolder('homes', '.txt').flatMap((content) =>
  [...content.matchAll(/^(?:[\d,]+|-) [a-z]{2} (?!.* >> )(.+)$|^\d+\. (.+?) \| /gm)].map(
    ([, message, heading = '']) => message ?? heading,
  ),
);

/** What guests write, with its language: the homes' messages, and those in `needs/`. */
export const messagesByLanguage = [
  ...readFolder('homes', '.txt').flatMap((content) =>
    [...content.matchAll(/^(?:[\d,]+|-) ([a-z]{2}) (?:.* >> )?(.+)$/gm)].map(
      ([, language = '', text = '']) => ({ language, text }),
    ),
  ),
  ...LANGUAGES.flatMap((language) =>
    readFolder('needs', `${language}.txt`)
      .flatMap((content) => content.trimEnd().split('\n'))
      .map((line) => ({ language, text: line.split(' | ')[2] ?? '' })),
  ),
];

/** Each home's manual and messages as one text, and each message and phrase as another. */
export const allTexts = (): string[] => [
  ...readFolder('homes', '.txt'),
  ...[...needMessages, ...topicPhrases].map(({ text }) => text),
];

const writtenByNeed = readFolder('needs', '.txt').flatMap((content) =>
  content
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [label = '', previous, text = ''] = line.split(' | ');
      return { label, text, previous: previous === '-' ? undefined : previous };
    }),
);

/** As the README in `needs/` explains. */
function needOfPhrase({ label, text, kind }: Phrase): string | null {
  const named: Record<string, string | null | undefined> = needsByTopic;
  if (kind === 'tells' || named[label] === null) return null;
  return named[label] ?? (!text.includes(' ') || text.endsWith('?') ? 'question' : null);
}

export const needMessages = [
  ...writtenByNeed,
  ...topicPhrases.flatMap((phrase) => {
    const label = needOfPhrase(phrase);
    return label ? { label, text: phrase.text, previous: undefined } : [];
  }),
];
