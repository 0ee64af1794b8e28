import { fold } from '@porchlight/shared/rules/fold';
import { LIMITS } from '@porchlight/shared/rules/limits';

const PLATFORMS = [
  ['Airbnb', /airbnb/i],
  ['Vrbo', /homeaway|vrbo/i],
  ['Booking.com', /booking\.com/i],
] as const;
export type Platform = (typeof PLATFORMS)[number][0] | undefined;

export const platformOf = (maker: string): Platform =>
  PLATFORMS.find(([, mark]) => mark.test(maker))?.[0];

const RESERVED =
  /^(reserved|booked|reservee?|reservad[oa]|reserviert|gebucht|prenotat[oa]|gereserveerd|geboekt)\b/;
const TENTATIVE = /^(tentative|provisoire|provisional|vorlaufig)/;
const CANCELLED = /^\W*(cancell?ed|annulee?|cancelad[oa]|storniert)\b/;
const BLOCK =
  /not available|unavailable|^(blocked|indisponible|no disponible|bloque|nicht verfugbar|blockiert|gesperrt)/;
const CLOSURE = /\b(closed?|block\w*|maintenance|renovation|ferme\w*|cerrado|geschlossen|chiuso)\b/;
/** Words that feeds put in place of a guest's name. */
const NAMELESS =
  /\b(reserv\w*|book(ed|ing)|gebucht|buchung|belegt|busy|occup\w*|ocupad[oa]|confirmed|guests?|stay|airbnb|vrbo|expedia|private)\b/;

const MARKERS = {
  arrival: /\b(check[ -]?in|arrival|arrivee|llegada|entrada|anreise|arrivo|chegada|aankomst)\b/,
  departure: /\b(check[ -]?out|departure|depart|salida|abreise|partenza|saida|vertrek)\b/,
};

/** A remark on a stay, which may have one night, and no marker. */
const REQUEST = /\b(early|late) (check|arrival|departure)\S*/g;

export type Kind = 'stay' | 'unsure' | 'block' | 'tentative' | 'cancelled';

/** The platform comes first: Booking.com calls its stays "Not available" too. */
export function kindOf(platform: Platform, summary: string, status: string): Kind {
  const words = fold(summary);
  if (status === 'CANCELLED' || CANCELLED.test(words)) return 'cancelled';
  if (status === 'TENTATIVE' || TENTATIVE.test(words)) return 'tentative';
  if (platform === 'Booking.com') return 'unsure';
  if (platform && RESERVED.test(words)) return 'stay';
  // Some channel managers show real stays as "Blocked by" themselves.
  const isBlock = BLOCK.test(words) && (Boolean(platform) || !words.includes(' by '));
  return isBlock ? 'block' : 'unsure';
}

export const mayBeClosure = (summary: string): boolean =>
  [CLOSURE, BLOCK].some((words) => words.test(fold(summary)));

/** Whether the event says of itself that it only marks the day on which a stay begins or ends. */
export function markerOf(summary: string): keyof typeof MARKERS | undefined {
  const [arrives, departs] = [MARKERS.arrival, MARKERS.departure].map((words) =>
    words.test(fold(summary).replace(REQUEST, '')),
  );
  if (arrives === departs) return undefined;
  return arrives ? 'arrival' : 'departure';
}

/** The first part of the summary that is none of the trade's own words. */
export function guestNameIn(platform: Platform, summary: string): string {
  const [first = '', ...others] = summary.split(/ [-–|] |: |[()]/).map((part) => part.trim());
  const isName = (part: string) =>
    /\p{L}/u.test(part) && !NAMELESS.test(fold(part)) && !mayBeClosure(part) && !markerOf(part);
  // As in "Check-in Mara Quill".
  const afterMarker = markerOf(first) && first.replace(/^(check[ -]?\w+|\S+)\s*/i, '');
  const parts = platform ? others : [afterMarker || first, ...others];
  return (parts.find(isName) ?? '').slice(0, LIMITS.name);
}
