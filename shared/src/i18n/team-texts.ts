import { fill, type Placeholders } from './fill.ts';
import type { TeamLanguage } from './languages.ts';
import de from './team/de.json';
import en from './team/en.json';
import es from './team/es.json';
import fr from './team/fr.json';

export type TeamTextKey = keyof typeof en;

const catalogues: Record<TeamLanguage, typeof en> = { en, es, fr, de };

/** Alerts, and mail to accounts. */
export function teamText(language: TeamLanguage, key: TeamTextKey, values?: Placeholders): string {
  return fill(catalogues[language][key], values);
}
