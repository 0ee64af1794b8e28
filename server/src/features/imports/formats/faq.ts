import type { Language } from '@porchlight/shared/i18n/languages';
import type { Visibility } from '@porchlight/shared/rules/visibility';

/** What the file does not say is left out. */
export interface ReadFaq {
  question: string;
  answer: string;
  visibility?: Visibility;
  phrasings?: string[];
  translations?: Partial<Record<Language, { question: string; answer: string; stale?: boolean }>>;
}
