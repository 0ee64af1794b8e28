import de from './details/de.json';
import en from './details/en.json';
import es from './details/es.json';
import fr from './details/fr.json';
import it from './details/it.json';
import nl from './details/nl.json';
import pl from './details/pl.json';
import pt from './details/pt.json';
import { fill, type Placeholders } from './fill.ts';
import type { Language } from './languages.ts';

export type DetailTextKey = keyof typeof en;

const catalogues: Record<Language, typeof en> = { en, es, fr, de, it, pt, nl, pl };

/** The names of a home's amenities and rules, and the sentences that tell them. */
export function detailText(language: Language, key: DetailTextKey, values?: Placeholders): string {
  return fill(catalogues[language][key], values);
}
