import { fill, type Placeholders } from './fill.ts';
import de from './imports/de.json';
import en from './imports/en.json';
import es from './imports/es.json';
import fr from './imports/fr.json';
import type { TeamLanguage } from './languages.ts';

export type ImportTextKey = keyof typeof en;

const catalogues: Record<TeamLanguage, typeof en> = { en, es, fr, de };

/** Why a file was refused, and what to check in its preview. */
export function importText(
  language: TeamLanguage,
  key: ImportTextKey,
  values?: Placeholders,
): string {
  return fill(catalogues[language][key], values);
}
