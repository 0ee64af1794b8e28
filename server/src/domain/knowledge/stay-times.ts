import type { StayEnd } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { type Fact, type Facts, fillFacts, namesFact } from '@porchlight/shared/rules/facts';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { endToldBy, namesTime } from '../../assistant/stay-questions.ts';
import type { Row } from '../../db/schema.ts';
import { sayDate } from '../properties/local-time.ts';
import { factsOf } from '../properties/properties.ts';
import { sayClock } from './detail-words.ts';
import type { Knowledge } from './entries.ts';
import { questionOn, wordedEntry } from './essential-entries.ts';
import { mayLeave, type Reader } from './gate.ts';

/** One stay's days and times, in place of the home's, for one reader. */
export class StayTimes {
  /** The home's facts, with the times that the stay has of its own. */
  readonly facts: Facts;

  constructor(
    private readonly stay: Row<'stays'>,
    property: Row<'properties'>,
    private readonly reader: Reader,
  ) {
    this.facts = factsOf(property);
    for (const end of STAY_ENDS.filter((it) => this.isOwn(it)))
      this.facts[end] = { value: stay[`${end}Time`], visibility: 'public' };
  }

  isOwn(end: StayEnd): boolean {
    return this.stay[`${end}Time`] !== '';
  }

  /** Undefined where the host has named none, or keeps it from this reader. */
  timeOf(end: StayEnd): Fact | undefined {
    const fact = this.facts[end];
    return fact && mayLeave(fact, this.reader, 'chat') ? fact : undefined;
  }

  /** For seeing later whether it has moved. */
  stampOf(end: StayEnd): string {
    return `${this.stay[end]} ${this.facts[end]?.value ?? ''}`;
  }

  /** Whether an FAQ has the usual time typed into it, and this stay has another. */
  isWrongIn(entry: Knowledge, end: StayEnd): boolean {
    const { wording } = entry;
    if (Array.isArray(wording) || wording.parts.some((text) => namesFact(text, end))) return false;
    return this.isOwn(end) && endToldBy(entry) === end && namesTime(entry);
  }

  contradicts(entry: Knowledge): boolean {
    return STAY_ENDS.some((end) => this.isWrongIn(entry, end));
  }

  /** The day, and the time if there is one, to go into a sentence. */
  say(end: StayEnd, language: Language): string {
    const date = sayDate(this.stay[end], language);
    const time = this.timeOf(end);
    return time
      ? serverText(language, `stay.${end}.at`, { date, time: sayClock(time.value, language) })
      : date;
  }

  /** It has the id of the essential that it stands in for. */
  entry(end: StayEnd): Knowledge {
    const answer = (language: Language) =>
      serverText(language, `stay.${end}`, { when: this.say(end, language) });
    return wordedEntry(end, questionOn(end), [answer], this.timeOf(end)?.visibility ?? 'public');
  }

  standIn(entryId: string): Knowledge | undefined {
    const end = STAY_ENDS.find((it) => entryId === `essential:${it}`);
    return end && this.entry(end);
  }

  /** An entry as it reads for this stay. */
  apply(entry: Knowledge): Knowledge {
    const standIn = this.standIn(entry._id);
    if (standIn) return standIn;
    const { wording } = entry;
    if (Array.isArray(wording) || !STAY_ENDS.some((it) => this.isOwn(it))) return entry;
    const [question = '', answer = ''] = wording.parts;
    return fillFacts({ ...entry, question, answer, translations: wording.own ?? {} }, this.facts)
      .faq;
  }
}
