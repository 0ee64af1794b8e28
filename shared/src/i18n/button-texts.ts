import followUpDe from './follow-up/de.json';
import followUpEn from './follow-up/en.json';
import followUpEs from './follow-up/es.json';
import followUpFr from './follow-up/fr.json';
import followUpIt from './follow-up/it.json';
import followUpNl from './follow-up/nl.json';
import followUpPl from './follow-up/pl.json';
import followUpPt from './follow-up/pt.json';
import type { Language } from './languages.ts';
import de from './widget/de.json';
import en from './widget/en.json';
import es from './widget/es.json';
import fr from './widget/fr.json';
import it from './widget/it.json';
import nl from './widget/nl.json';
import pl from './widget/pl.json';
import pt from './widget/pt.json';

const buttonsOf = (widget: typeof en, { worked, notWorking }: typeof followUpEn) => ({
  checkIn: widget['chip.checkIn'],
  tours: widget['chip.tours'],
  amenities: widget['chip.amenities'],
  parking: widget['chip.parking'],
  contact: widget['chip.contact'],
  worked,
  notWorking,
});

/** The chat's buttons that send their own words as a message. */
export const BUTTON_TEXTS: Record<Language, ReturnType<typeof buttonsOf>> = {
  en: buttonsOf(en, followUpEn),
  es: buttonsOf(es, followUpEs),
  fr: buttonsOf(fr, followUpFr),
  de: buttonsOf(de, followUpDe),
  it: buttonsOf(it, followUpIt),
  pt: buttonsOf(pt, followUpPt),
  nl: buttonsOf(nl, followUpNl),
  pl: buttonsOf(pl, followUpPl),
};
