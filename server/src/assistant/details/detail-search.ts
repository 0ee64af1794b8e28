import { type DetailName, isAmenity } from '@porchlight/shared/rules/details';
import type { Analysis } from '../analysis.ts';
import { headingTopic, lazily } from '../entry-topics.ts';
import { OVERVIEW } from '../intents.ts';
import { aspects } from '../lexicon.ts';
import { isInTrouble, needOf } from '../needs.ts';
import type { MessageReading } from '../reading.ts';
import { MAX_SUGGESTIONS, type Match, matchOf } from '../search.ts';
import { isAbout } from '../subject.ts';
import { plainOf } from '../text/tokens.ts';
import type { Entry } from '../verdict.ts';
import { detailsAskedIn, detailsNamedIn, type Mention } from './vocabulary.ts';

/** From this chance, an FAQ that names the same thing may well say otherwise than the detail. */
const RIVAL_FROM = 0.3;

const HOUSE_RULES: DetailName[] = ['pets', 'smoking', 'parties', 'quietHours', 'maxGuests'];
const ASKS_FOR_RULES =
  /\b(?:rules|normas|reglas|regles|reglement|hausordnung|\w*regeln|regole|regolamento|regras|huisregels|regulamin\w*|zasady)\b/;
/** A longer message that has such a word is about something more particular. */
const MAX_OVERVIEW_WORDS = 8;

const headingMentions = lazily(({ question }) => detailsAskedIn(question));
const namedIn = lazily(({ question, answer }) => detailsNamedIn(`${question}\n${answer}`));
const names = (faq: Entry, name: DetailName) => namedIn(faq).includes(name);

/** Whether an FAQ is on the very point that a detail is. */
export const takesPlaceOf = (faq: Entry, name: DetailName): boolean =>
  headingMentions(faq).some((it) => it.name === name && it.asks === 'plain');

const asksWhether = ({ focus }: MessageReading) =>
  aspects.share(focus.aspects, ['exists', 'allowed']) > 0.25;

/**
 * Answers from a home's amenities and house rules. These are found by name and not by meaning: to the
 * networks an oven is so near a microwave that "there is no oven" would answer for both.
 */
export class DetailSearch<E extends Entry> {
  private readonly details: Map<string, E>;
  private readonly faqs: E[];

  constructor(entries: readonly E[]) {
    this.details = new Map(
      entries.flatMap((entry) => (entry.detail ? [[entry.detail.name, entry]] : [])),
    );
    this.faqs = entries.filter(({ essential }) => !essential);
  }

  get overview(): E | undefined {
    return this.details.get('amenities');
  }

  /** What the search has found for one question, with the details taken into account. */
  async weigh(message: Analysis, found: Match<E>): Promise<Match<E>> {
    if (this.details.size === 0 || isInTrouble(needOf(await message.needs()))) return found;
    const mentions = detailsAskedIn(message.text);
    const reading = await message.read();
    if (mentions.length === 0) return this.unnamed(message, reading, found);

    const known = mentions.filter(({ name }) => this.details.has(name));
    const [sure] = found.fit === 'sure' ? found.entries : [];
    const isOnPoint = sure && !sure.essential && known.every(({ name }) => names(sure, name));
    if (known.length === 0 || isOnPoint) return found;

    const answers = mentions.flatMap((mention) => this.answerTo(mention, found) ?? []);
    if (answers.length === mentions.length) return matchOf([...new Set(answers)]);
    if (sure) return found;
    const related = known.flatMap(({ name, asks }) => {
      const entry = this.details.get(name);
      const saysMore = entry?.detail?.hasNote || entry?.detail?.isMissing || !isAmenity(name);
      const mayHelp = asks === 'plain' || saysMore || asksWhether(reading);
      return [
        ...found.entries.filter((faq) => names(faq, name)),
        ...(entry && mayHelp ? [entry] : []),
      ];
    });
    return suggesting(related, found);
  }

  private answerTo({ name, asks }: Mention, found: Match<E>): E | undefined {
    const entry = this.details.get(name);
    const tellsWhere = entry?.detail?.hasNote || entry?.detail?.isMissing;
    if (asks === 'more' || (asks === 'where' && !tellsWhere)) return undefined;
    const own = this.faqs.find((faq) => takesPlaceOf(faq, name));
    const [likeliest] = found.entries;
    const hasRival =
      likeliest && !likeliest.essential && found.confidence >= RIVAL_FROM && names(likeliest, name);
    return own ?? (hasRival ? undefined : entry);
  }

  /** All the amenities or all the house rules, or the host's own FAQ on them. */
  private listAskedFor({ plain }: Analysis): E[] {
    const wish = [OVERVIEW, ASKS_FOR_RULES].find((pattern) => pattern.test(plain));
    if (!wish || plain.split(' ').length > MAX_OVERVIEW_WORDS) return [];
    const own = this.faqs.find(
      (faq) => wish.test(plainOf(faq.question)) && headingMentions(faq).length === 0,
    );
    return own
      ? [own]
      : (wish === OVERVIEW ? ['amenities'] : HOUSE_RULES).flatMap(
          (name) => this.details.get(name) ?? [],
        );
  }

  /** "Something to dry my hair with" names nothing, so it gets no more than a suggestion. */
  private unnamed(message: Analysis, reading: MessageReading, found: Match<E>): Match<E> {
    const isFaqSure = found.fit === 'sure' && !found.entries[0]?.essential;
    const listed = isFaqSure ? [] : this.listAskedFor(message);
    if (listed.length > 0) return matchOf(listed);
    if (found.fit === 'sure') return found;
    const onTopic = [...this.details.values()].filter((entry) =>
      isAbout(reading, [headingTopic(entry) ?? '']),
    );
    // Where many share a topic, as in a kitchen, any three of them would be a guess.
    return suggesting(onTopic.length <= MAX_SUGGESTIONS ? onTopic : [], found);
  }
}

function suggesting<E extends Entry>(first: E[], found: Match<E>): Match<E> {
  if (first.length === 0 || found.fit === 'withheld') return found;
  const entries = [...new Set([...first, ...found.entries])].slice(0, MAX_SUGGESTIONS);
  return {
    ...found,
    fit: 'likely',
    entries,
    candidates: [...new Set([...entries, ...found.candidates])],
  };
}
