import type { ReadyTemplate } from '../rules/templates.ts';
import { fill, type Placeholders } from './fill.ts';
import type { Language } from './languages.ts';
import de from './timed/de.json';
import en from './timed/en.json';
import es from './timed/es.json';
import fr from './timed/fr.json';
import it from './timed/it.json';
import nl from './timed/nl.json';
import pl from './timed/pl.json';
import pt from './timed/pt.json';

const catalogues: Record<Language, typeof en> = { en, es, fr, de, it, pt, nl, pl };

/** What goes around a timed message, and the pages that its links lead to. */
export function timedText(language: Language, key: keyof typeof en, values?: Placeholders): string {
  return fill(catalogues[language][key], values);
}

/** With its placeholders, as the host edits it. */
export const readyText = (language: Language, name: ReadyTemplate): string =>
  catalogues[language][`${name}.text`];
