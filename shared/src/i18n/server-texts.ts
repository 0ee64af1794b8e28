import { fill, type Placeholders } from './fill.ts';
import type { Language } from './languages.ts';
import de from './server/de.json';
import en from './server/en.json';
import es from './server/es.json';
import fr from './server/fr.json';

export type ServerTextKey = keyof typeof en;

const catalogues: Record<Language, typeof en> = { en, es, fr, de };

/** The assistant's fixed replies, and mail. */
export function serverText(language: Language, key: ServerTextKey, values?: Placeholders): string {
  return fill(catalogues[language][key], values);
}
