import de from './cleaner/de.json';
import en from './cleaner/en.json';
import es from './cleaner/es.json';
import fr from './cleaner/fr.json';
import it from './cleaner/it.json';
import nl from './cleaner/nl.json';
import pl from './cleaner/pl.json';
import pt from './cleaner/pt.json';
import { fill, type Placeholders } from './fill.ts';
import type { Language } from './languages.ts';

export type CleanerTextKey = keyof typeof en;

const catalogues: Record<Language, typeof en> = { en, es, fr, de, it, pt, nl, pl };

/** A cleaner's page and calendar. */
export function cleanerText(
  language: Language,
  key: CleanerTextKey,
  values?: Placeholders,
): string {
  return fill(catalogues[language][key], values);
}
