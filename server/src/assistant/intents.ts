import { BUTTON_TEXTS } from '@porchlight/shared/i18n/button-texts';
import { fold } from '@porchlight/shared/rules/fold';
import { type Need, STARTERS, type Starter } from '@porchlight/shared/rules/needs';
import { entriesAbout, headingTopic, wayInAmong } from './entry-topics.ts';
import { plainOf, type Tokens } from './text/tokens.ts';
import type { Entry } from './verdict.ts';

/** What the words on one of the chat's own buttons mean, whether they were tapped or typed. */
export type Intent = Starter | 'worked' | 'notWorking';

export const NEED_OF_INTENT: Record<Intent, Need> = {
  checkIn: 'question',
  tours: 'tour',
  amenities: 'question',
  parking: 'question',
  contact: 'contact',
  worked: 'smalltalk',
  notWorking: 'unresolved',
};

const BUTTONS = new Map(
  Object.values(BUTTON_TEXTS).flatMap((texts) =>
    (Object.keys(NEED_OF_INTENT) as Intent[]).map((intent) => [plainOf(texts[intent]), intent]),
  ),
);

export const intentOf = ({ plain }: Pick<Tokens, 'plain'>): Intent | undefined =>
  BUTTONS.get(plain);

export const OVERVIEW =
  /amenit|facilities|what.s (?:included|provided)|what is (?:included|provided)|comodidad|^equipamiento|^equipements?|^ausstattung|^dotazion|^servizi$|voorzieningen|faciliteiten|udogodnie|^wyposazenie/;

const AMENITIES = [
  'wifi',
  'pool',
  'kitchen-equipment',
  'laundry',
  'air-conditioning',
  'linen',
  'hot-tub',
  'sauna-and-spa',
  'gym',
  'barbecue',
  'tv',
  'dishwasher',
  'coffee',
  'hair-dryer',
  'toiletries',
];

/** One entry each for the amenities that the host has written about, the most asked for first. */
export function amenitiesAmong<E extends Entry>(entries: readonly E[]): E[] {
  return AMENITIES.flatMap((topic) => entries.find((entry) => headingTopic(entry) === topic) ?? []);
}

/** What answers a starter: the best entry of each of these lists. */
export function answersTo<E extends Entry>(starter: Starter, entries: readonly E[]): E[][] {
  const same = entries.filter(({ question }) => intentOf({ plain: plainOf(question) }) === starter);
  const faqs = same.filter(({ essential }) => !essential);
  if (faqs.length > 0) return [faqs];
  const lists = {
    checkIn: () => [
      entriesAbout(entries, 'check-in-time'),
      [wayInAmong(entries) ?? []].flat() as E[],
    ],
    amenities: () => [entries.filter(({ question }) => OVERVIEW.test(fold(question)))],
    parking: () => [entriesAbout(entries, 'parking')],
    contact: () => [entriesAbout(entries, 'host-contact')],
    tours: () => [],
  }[starter]();
  return lists.filter((list) => list.length > 0);
}

/** The starters that these entries have something for. */
export function startersAmong(entries: readonly Entry[]): Starter[] {
  return STARTERS.filter(
    (starter) =>
      answersTo(starter, entries).length > 0 ||
      (starter === 'amenities' && amenitiesAmong(entries).length > 0),
  );
}
