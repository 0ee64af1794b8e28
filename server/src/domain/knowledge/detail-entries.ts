import { detailText } from '@porchlight/shared/i18n/detail-texts';
import type { Language } from '@porchlight/shared/i18n/languages';
import {
  AMENITIES,
  DETAIL_NAMES,
  isAmenity,
  takesNote,
  visibilityOf,
} from '@porchlight/shared/rules/details';
import { narrowest } from '@porchlight/shared/rules/visibility';
import { detailsOf } from '../properties/properties.ts';
import { sayDetail, sayList } from './detail-words.ts';
import type { Knowledge } from './entries.ts';
import { wordedEntry } from './essential-entries.ts';
import { type Home, noteSources } from './sources.ts';

export const amenitiesAt = (home: Home) => {
  const details = detailsOf(home);
  return AMENITIES.filter((name) => details[name]?.value === 'yes');
};

/** German nouns keep their capital, and so does a name with several, such as Wi-Fi. */
const inSentence = (label: string, language: Language) =>
  language === 'de' || /.\p{Lu}/u.test(label) ? label : label.toLowerCase();

function overviewOf(home: Home): Knowledge[] {
  const present = amenitiesAt(home);
  if (present.length === 0) return [];
  const answer = (language: Language) => {
    const names = present.map((name) => inSentence(detailText(language, `${name}.name`), language));
    return detailText(language, 'amenities.answer', { list: sayList(names, language) });
  };
  const entry = wordedEntry(
    'amenities',
    (language) => detailText(language, 'amenities.question'),
    [answer],
    'public',
  );
  return [{ ...entry, detail: { name: 'amenities', hasNote: false, isMissing: false } }];
}

/** A detail that has a note comes twice, the second time with it, since not every reader may see the note. */
export function detailEntries(home: Home): Knowledge[] {
  const details = detailsOf(home);
  const notes = noteSources(home);
  const entries = DETAIL_NAMES.filter(takesNote).flatMap((name) => {
    const sentence = sayDetail(details, name);
    if (!sentence) return [];
    const question = (language: Language) => detailText(language, `${name}.question`);
    const detail = {
      name,
      hasNote: false,
      isMissing: isAmenity(name) && details[name]?.value === 'no',
    };
    const bare = { ...wordedEntry(name, question, [sentence], visibilityOf(name)), detail };
    const note = notes.find((it) => it.name === name);
    if (!note) return [bare];
    const visibility = narrowest([bare.visibility, note.visibility]);
    const noted = wordedEntry(`${name}:note`, question, [sentence, note], visibility);
    return [bare, { ...noted, detail: { ...detail, hasNote: true } }];
  });
  return [...entries, ...overviewOf(home)];
}

/** Of those that a reader may see, each detail once, and with its note where there is the choice. */
export const fullestOf = (entries: Knowledge[]): Knowledge[] => [
  ...new Map(entries.map((entry) => [entry.detail?.name, entry])).values(),
];
