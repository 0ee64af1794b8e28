import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

export interface Phrase {
  label: string;
  language: string;
  text: string;
  /** A bare word or two, as against a sentence. */
  isTerm: boolean;
}

type Group = { id: string } & Partial<Record<'words' | 'asks' | 'tells', Record<string, string[]>>>;

function readFolder(folder: string, ending: string): { name: string; content: string }[] {
  const url = new URL(`${folder}/`, import.meta.url);
  return readdirSync(url)
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => ({ name, content: readFileSync(new URL(name, url), 'utf8') }));
}

function readPhrases(folder: string): Phrase[] {
  const groups = readFolder(folder, '.json').flatMap(({ content }): Group[] => JSON.parse(content));
  return groups.flatMap((group) =>
    (['words', 'asks', 'tells'] as const).flatMap((kind) =>
      Object.entries(group[kind] ?? {}).flatMap(([language, texts]) =>
        texts.map((text) => ({ label: group.id, language, text, isTerm: kind === 'words' })),
      ),
    ),
  );
}

export const topicPhrases = readPhrases('topics');
export const aspectPhrases = readPhrases('aspects');

const needFiles = readFolder('needs', '.txt');

export const needMessages = needFiles.flatMap(({ name, content }) =>
  content
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [label = '', previous, text = ''] = line.split(' | ');
      const language = name.replace('.txt', '');
      return { label, language, text, previous: previous === '-' ? undefined : previous };
    }),
);

// Each is stored with the weights, so that a test notices data edited without training again.
const digest = (text: string) => createHash('sha256').update(text).digest('hex');
export const needsFingerprint = digest(needFiles.map(({ content }) => content).join(''));
export const phrasesFingerprint = digest(
  JSON.stringify([topicPhrases, aspectPhrases, needMessages]),
);
