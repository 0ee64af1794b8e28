import type { StayEnd } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { headingTopic } from './entry-topics.ts';
import { topics } from './lexicon.ts';
import type { MessageReading } from './reading.ts';
import type { Tokens } from './text/tokens.ts';
import type { Entry } from './verdict.ts';

// Whether a message or an entry is about the beginning or the end of a stay.

const USUAL: Record<StayEnd, string> = { checkIn: 'check-in-time', checkOut: 'check-out' };
const MOVED: Record<StayEnd, string> = { checkIn: 'early-check-in', checkOut: 'late-check-out' };

const PLAINLY = 0.6;

export const endAskedAbout = ({ focus }: MessageReading): StayEnd | undefined =>
  STAY_ENDS.find((end) => topics.share(focus.topics, [USUAL[end], MOVED[end]]) >= PLAINLY);

/** Only an entry on the usual time: one on leaving late tells the terms for that. */
export const endToldBy = (entry: Entry): StayEnd | undefined =>
  STAY_ENDS.find((end) => USUAL[end] === headingTopic(entry));

/** By its words, since every question on this subject sounds like one about time to the classifier. */
const TIME_WORD =
  /\b(?:time|(?:what|which) day|horas?|horario|heures?|\w*zeit|uhr|wann|ora|orario|hoe laat|\w*tijd|ktorej|godzin\w*)\b/;
/** Further into a sentence, as in "the keys when we leave", it asks nothing. */
const WHEN = /(?:^|[,.!?¿]\s*)(?:\S+ )?(?:when|cuando|quand|quando|wanneer|kiedy)\b/;

export const asksWhen = ({ folded }: Tokens): boolean =>
  TIME_WORD.test(folded) || WHEN.test(folded);

const setOf = (words: string) => new Set(words.trim().split(/\s+/));

const SPAN = setOf(`
  dates nights fechas noches nuits daten reisedaten buchungsdaten nachte date notti datas noites
  data nachten daty termin nocy`);
const OURS = setOf(`
  we our i my book booked nuestra nuestras mi mis hemos tenemos reservado nos notre mes mon avons reserve
  wir unsere unserer meine ich gebucht nostre nostro mie mio abbiamo prenotato nossa nossas minha
  minhas temos reservamos onze ons mijn ik geboekt nasze naszego nasz moj mojego mamy`);
const ASKING = setOf(`
  what which how many are were is did do have for of the stay staying booking again please
  cuales que cuantas son las de la reserva estancia quelles combien sont les sejour reservation nous
  was wie viele sind lauten haben die buchung quali quante sono le del soggiorno quais quantas sao
  as da estadia wat hoeveel zijn hebben van verblijf boeking jakie jaki ile sa jest pobytu rezerwacji`);

/** Any further word, such as "change" or "free", may make it a question for the host. */
export function asksForOwnDates({ plain }: Tokens): boolean {
  const words = plain.split(' ').filter((word) => !ASKING.has(word));
  const kinds = [SPAN, OURS];
  return (
    kinds.every((kind) => words.some((word) => kind.has(word))) &&
    words.every((word) => kinds.some((kind) => kind.has(word)))
  );
}

const CLOCK =
  /\d|\b(?:noon|midday|o.clock|mediodia|midi|mittags?|mezzogiorno|meio-dia|middag|poludni\w*)\b/i;

/** Errs towards yes. */
export const namesTime = ({ answer }: Entry): boolean => CLOCK.test(fold(answer));
