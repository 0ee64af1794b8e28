import { fill, type Placeholders } from './fill.ts';
import type { Language } from './languages.ts';
import de from './server/de.json';
import en from './server/en.json';
import es from './server/es.json';
import fr from './server/fr.json';
import it from './server/it.json';
import nl from './server/nl.json';
import pl from './server/pl.json';
import pt from './server/pt.json';

export type ServerTextKey = keyof typeof en;

const catalogues: Record<Language, typeof en> = { en, es, fr, de, it, pt, nl, pl };

/** The assistant's fixed replies, and mail to guests. */
export function serverText(language: Language, key: ServerTextKey, values?: Placeholders): string {
  return fill(catalogues[language][key], values);
}
