import { SECTIONS, type Section } from '@porchlight/shared/rules/sections';
import { headingTopic, isWayIn } from './entry-topics.ts';
import { topics } from './lexicon.ts';
import { tokenize } from './text/tokens.ts';
import { topicsOf } from './topic.ts';
import type { Entry } from './verdict.ts';

const TOPICS: Record<Section, string> = {
  arrival: `check-in-time early-check-in getting-in directions guest-registration luggage-storage
    lift-and-stairs accessibility reception-and-concierge`,
  transport: 'parking ev-charging public-transport taxi airport-transfer bicycles',
  wifi: 'wifi tv mobile-signal sockets workspace games-and-books',
  kitchen:
    'kitchen-equipment coffee dishwasher fridge hob-and-oven tap-water breakfast room-service',
  comfort: `heating air-conditioning hot-water bath-and-shower beds linen laundry iron hair-dryer
    toiletries lights windows fireplace safe cleaning baby-and-children things-to-borrow
    room-types-and-size`,
  outside: `pool hot-tub sauna-and-spa gym garden-and-terrace barbecue fire-pit view farm-animals
    insects-and-wildlife`,
  rubbish: 'rubbish',
  rules: `pets smoking parties quiet-hours visitors minimum-age deposit tourist-tax
    payment-and-invoice cancellation-policy change-booking cameras-and-alarm`,
  area: `restaurants bar-and-drinks bakery groceries cash-and-fuel beach-and-swimming walks tours ski
    boats fishing weather neighbourhood-safety`,
  help: `emergency doctor-and-pharmacy safety-equipment power-cut toilet-and-drains lost-key damage
    complaint host-contact want-a-person`,
  departure: 'check-out late-check-out lost-property',
  other: '',
};
const LABELS = SECTIONS.map((section) => TOPICS[section].split(/\s+/));

/** Below this, a text is about too many things to be looked for in one place. */
const MOSTLY = 0.4;

/** Where a guest would look for an entry: by its heading or, if that names nothing, by all its words. */
export function sectionOf(entry: Entry): Section {
  const heading = headingTopic(entry) ?? '';
  const named = heading && SECTIONS[LABELS.findIndex((labels) => labels.includes(heading))];
  if (named) return named;
  const spread = topicsOf(tokenize(`${entry.question} ${entry.answer}`));
  const likely = SECTIONS[LABELS.findIndex((labels) => topics.share(spread, labels) >= MOSTLY)];
  return likely ?? (isWayIn(entry) ? 'arrival' : 'other');
}
