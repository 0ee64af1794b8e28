import de from '@porchlight/shared/i18n/details/de.json';
import en from '@porchlight/shared/i18n/details/en.json';
import es from '@porchlight/shared/i18n/details/es.json';
import fr from '@porchlight/shared/i18n/details/fr.json';
import { useLanguage } from './i18n.ts';

/** The words in which guests are told of amenities and house rules, in the console's language. */
export function useDetailTexts(): typeof en {
  return { en, es, fr, de }[useLanguage()];
}
