import type { Need } from '@porchlight/shared/rules/needs';
import type { Analysis } from './analysis.ts';
import { DetailSearch } from './details/detail-search.ts';
import { ARRIVAL, isOtherLock, isWayIn, namesOtherPlace, wayInAmong } from './entry-topics.ts';
import { amenitiesAmong, answersTo, type Intent, intentOf, NEED_OF_INTENT } from './intents.ts';
import type { StageWeights } from './judge.ts';
import { isInTrouble, needOf } from './needs.ts';
import { decide } from './policy.ts';
import type { ReadEntry } from './ranking.ts';
import { type Match, matchOf, Search } from './search.ts';
import {
  asksToGetIn,
  type Extra,
  fittingOffer,
  givesSteps,
  isGreeting,
  mentions,
  namesTour,
  saysBroken,
} from './subject.ts';
import { Thread, type Turn } from './thread.ts';
import { topicShare } from './topic.ts';
import type { Entry, Reply, Verdict } from './verdict.ts';
import trained from './weights/judge.json';

/** All that bears on a reply, beside the message and the entries. */
export interface Context<E> {
  /** Oldest first. */
  turns?: readonly Turn<E>[];
  /** The guest asked for the host, or a person has the thread. */
  isForPerson?: boolean;
  /** A suggestion that the guest chose. */
  tapped?: E;
  /** The guest's stay has yet to open, or a PIN would open one. */
  awaitsStay?: boolean;
  /** The host's phone number, worded as an answer. */
  phone?: E;
  extras?: readonly Extra[];
  tourNames?: readonly string[];
}

interface Options<E> {
  /** Entries that this reader may not see. Only their questions have been read. */
  sealed?: ReadonlySet<E>;
  /** Amenities and house rules, which are not searched for as the rest is. */
  details?: readonly E[];
  weights?: StageWeights;
}

/** A question is about tours when the need's chance and the topic's add up to this. */
const TOUR_FROM = 0.55;
const MAX_MENU = 3;
/** A guest in trouble is shown the best entry alone, and only from this chance that it is right. */
const NEAR = 0.1;

const distinct = <E>(...entries: (E | undefined)[]): E[] => [
  ...new Set(entries.filter((entry) => entry !== undefined)),
];

/** A verdict that rests on the need alone. */
export function verdictOn<E extends Entry>(need: Need): Verdict<E> {
  return {
    ...decide(need, {}),
    need,
    entries: [],
    candidates: [],
    confidence: null,
    openParts: [],
    failed: [],
    isWayInWithheld: false,
    offerId: undefined,
  };
}

/** Finds the need and the match, and puts both to the policy. It knows only the entries that it is handed. */
export class Assistant<E extends Entry> {
  /** Those that the reader may see. */
  readonly entries: readonly E[];
  /** Those of them that were read for the search. */
  private readonly written: readonly E[];
  private readonly details: DetailSearch<E>;
  private readonly sealed: ReadonlySet<E>;
  private readonly search: Search<E>;

  /** An entry may come once for each of its wordings. */
  constructor(
    readonly items: readonly ReadEntry<E>[],
    { sealed = new Set(), details = [], weights = trained }: Options<E> = {},
  ) {
    this.sealed = sealed;
    this.written = distinct(...items.map(({ entry }) => entry)).filter((it) => !sealed.has(it));
    this.entries = [...this.written, ...details];
    this.details = new DetailSearch(this.entries);
    this.search = new Search(items, sealed, weights, (question, found) =>
      this.details.weigh(question, found),
    );
  }

  async consider(message: Analysis, context: Context<E> = {}): Promise<Verdict<E>> {
    const thread = new Thread(context.turns ?? []);
    const stated = await this.needOf(message, thread, context);
    if (stated === 'emergency') return verdictOn(stated);

    const found = await this.lookUp(message, stated, thread, context);
    const { match, wayIn, menu, offer } = found;
    const [best] = match.entries;
    const failed = best && !context.tapped && thread.hasFailed(best);
    // Whoever asks again for a way in that has failed them is still outside.
    const need = stated === 'question' && failed && isWayIn(best) ? 'lockout' : stated;
    const { reply, alert } = decide(need, {
      ...found.facts,
      forPerson: context.isForPerson,
      untold: best && !thread.hasTold(best),
      failed,
    });

    const unfailed = (entries: E[]) => entries.filter((entry) => !thread.hasFailed(entry));
    const shown: Partial<Record<Reply, E[]>> = {
      answer: distinct(...match.entries, wayIn),
      steps: match.entries,
      suggest: unfailed(match.entries),
      hint: distinct(best),
      offer: unfailed(match.entries),
      wayIn: distinct(wayIn),
      menu,
    };
    const entries = shown[reply] ?? [];
    const isAnswer = reply === 'answer' || reply === 'steps';
    const isMatch = isAnswer || reply === 'suggest';
    return {
      need,
      reply,
      alert,
      entries,
      candidates: need === 'question' && isMatch ? unfailed(match.candidates) : entries,
      confidence: isMatch ? match.confidence : null,
      openParts: isAnswer ? match.openParts : [],
      failed: alert ? thread.blamedBy(need, match.candidates[0]) : [],
      isWayInWithheld: found.isWayInWithheld && !context.isForPerson,
      offerId: reply === 'offer' || reply === 'answer' ? offer?._id : undefined,
    };
  }

  private async needOf(
    message: Analysis,
    thread: Thread<E>,
    { tapped }: Context<E>,
  ): Promise<Need> {
    if (tapped) return thread.lastNeed === 'fault' ? 'fault' : 'question';
    if (!message.plain) return 'smalltalk';
    const intent = intentOf(message);
    const need = intent ? NEED_OF_INTENT[intent] : await this.classify(message, thread);
    return need === 'unresolved' && thread.isAtDoor ? 'lockout' : need;
  }

  private async classify(message: Analysis, thread: Thread<E>): Promise<Need> {
    const chances = await message.needs();
    const need = needOf(chances, thread.lastNeed);
    if (need !== 'question') return need;
    if (message.topic === 'host-contact') return 'contact';
    return chances.tour + topicShare(message, 'tours') >= TOUR_FROM ? 'tour' : need;
  }

  /** All that the host has written or offers which bears on the message. */
  private async lookUp(message: Analysis, need: Need, thread: Thread<E>, context: Context<E>) {
    const { tapped, awaitsStay, extras = [], tourNames = [] } = context;
    const reading = await message.read();
    const intent = need === 'contact' ? need : intentOf(message);
    const isAtDoor = need === 'lockout' || (!tapped && asksToGetIn(message, reading));
    const match = await this.matchOf(message, intent, isAtDoor, context);
    const [best] = match.fit === 'sure' ? match.entries : [];
    const answer = best && this.search.readingOf(best);

    const anyWayIn = need === 'lockout' ? wayInAmong(this.written) : undefined;
    const wayIn = anyWayIn && !thread.hasTold(anyWayIn) ? anyWayIn : undefined;
    const isWayInWithheld =
      (isAtDoor || intent === 'checkIn') && (awaitsStay || [...this.sealed].some(isWayIn));
    const isCalm = !isAtDoor && !isInTrouble(need) && !thread.hasOpenTrouble;
    const offer = isCalm ? fittingOffer(message, reading, extras) : undefined;
    const menu = intent === 'amenities' ? amenitiesAmong(this.written).slice(0, MAX_MENU) : [];
    const candidates = match.candidates.flatMap((entry) => this.search.readingOf(entry) ?? []);
    const [likeliest] = candidates;
    const facts = {
      sure: match.fit === 'sure',
      near: match.fit === 'likely' && match.confidence >= NEAR,
      likely: match.fit === 'likely',
      withheld: match.fit === 'withheld' || (isWayInWithheld && !best),
      steps: answer && givesSteps(answer) && !thread.isAfterSteps,
      moot: likeliest && saysBroken(message) && !givesSteps(likeliest),
      gap: match.openParts.some(({ fit }) => fit === 'none' || fit === 'host'),
      wayIn: wayIn !== undefined,
      offer: offer !== undefined,
      menu: menu.length > 0,
      tourName: !tapped && namesTour(reading, tourNames, { answer, candidates }),
      hello: intent !== 'worked' && isGreeting(reading),
    };
    return { match, wayIn, isWayInWithheld, offer, menu, facts };
  }

  private async matchOf(
    message: Analysis,
    intent: Intent | undefined,
    isAtDoor: boolean,
    { tapped, phone }: Context<E>,
  ): Promise<Match<E>> {
    if (tapped) return matchOf([tapped]);
    if (!message.plain || intent === 'worked' || intent === 'notWorking') return matchOf([]);
    if (intent === 'contact' && !intentOf(message)) {
      // "Is the front desk open all night?" sounds like a wish for a number, and may have an FAQ of its own.
      const own = await this.search.match(message);
      if (own.fit === 'sure' && answersTo(intent, own.entries).length === 0) return own;
    }
    if (intent) {
      const lists = answersTo(intent, this.written);
      const best = await Promise.all(lists.map((list) => this.search.bestOf(message, list)));
      const entries = distinct(...best.flat(), intent === 'contact' ? phone : undefined);
      if (entries.length > 0) return matchOf(entries);
      if (intent === 'amenities' && this.details.overview) return matchOf([this.details.overview]);
      return matchOf([], answersTo(intent, [...this.sealed]).length > 0 ? 'withheld' : 'none');
    }
    if (!isAtDoor || namesOtherPlace(message.text)) return this.search.match(message);
    // The code of the safe or the Wi-Fi is no answer to someone who wants the door's.
    return this.search.match(
      message,
      ({ entry, reading }) => !isOtherLock(entry) && mentions(reading, ARRIVAL),
    );
  }
}
