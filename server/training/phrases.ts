import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';

export interface Phrase {
  label: string;
  language: Language;
  text: string;
  /** A bare word or two, as against a sentence. */
  isTerm: boolean;
}

type Group = { id: string } & Partial<
  Record<'words' | 'asks' | 'tells', Record<Language, string[]>>
>;

const here = (path: string) => new URL(path, import.meta.url);

function readPhrases(path: string): Phrase[] {
  const groups: Group[] = JSON.parse(readFileSync(here(path), 'utf8'));
  return groups.flatMap((group) =>
    (['words', 'asks', 'tells'] as const).flatMap((kind) =>
      LANGUAGES.flatMap((language) =>
        (group[kind]?.[language] ?? []).map((text) => ({
          label: group.id,
          language,
          text,
          isTerm: kind === 'words',
        })),
      ),
    ),
  );
}

export const topicPhrases = readdirSync(here('topics'))
  .sort()
  .flatMap((name) => readPhrases(`topics/${name}`));

export const aspectPhrases = readPhrases('aspects.json');

/** Stored with the weights, so that a test notices phrases edited without training again. */
export const phrasesFingerprint = createHash('sha256')
  .update(JSON.stringify([topicPhrases, aspectPhrases]))
  .digest('hex');
