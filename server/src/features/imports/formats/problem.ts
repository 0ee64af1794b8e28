import type { Placeholders } from '@porchlight/shared/i18n/fill';
import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';

const EXCERPT_LENGTH = 60;
const MAX_WARNINGS = 100;

/** A warning or an error, still to be put into the reader's language. */
export interface ImportNote {
  key: ImportTextKey;
  values?: Placeholders;
}

export class UnreadableFile extends Error {
  constructor(readonly note: ImportNote) {
    super(note.key);
  }
}

export type Warn = (key: ImportTextKey, values?: Placeholders) => void;

/** Beyond what anyone would read, warnings are only counted. */
export function collectWarnings(): { warn: Warn; warnings: () => ImportNote[] } {
  const kept: ImportNote[] = [];
  let count = 0;
  return {
    warn(key, values) {
      // Several readers may meet the same kind of thing.
      if (!values && kept.some((note) => note.key === key)) return;
      if (kept.length < MAX_WARNINGS) kept.push({ key, values });
      else count++;
    },
    warnings: () => (count ? [...kept, { key: 'moreWarnings', values: { count } }] : kept),
  };
}

/** Enough of a text to find it again, on one line. */
export function excerpt(text: string): string {
  const start = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ');
  return text.length > EXCERPT_LENGTH ? `${start.replace(/ \S*$|\p{Cs}$/u, '')}…` : start;
}
