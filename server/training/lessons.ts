import { type Analysis, analyse } from '../src/assistant/analysis.ts';
import type { CaseSet, LabelledEntry } from '../src/assistant/evaluation/case-set.ts';
import { readEntries } from '../src/assistant/evaluation/run-sets.ts';
import type { Situation } from '../src/assistant/judge.ts';
import type { Model } from '../src/assistant/model.ts';
import type { NeedChances } from '../src/assistant/needs.ts';
import { type Candidate, type ReadEntry, shortlist } from '../src/assistant/ranking.ts';
import type { MessageReading } from '../src/assistant/reading.ts';
import { seededRandom, shuffled } from './seeded-random.ts';

interface Labels {
  /** The ids of the entries that answer the message. */
  faqs: string[];
  /** Its situation where none of them is found. */
  otherwise: Situation;
}

interface Labelled extends Labels {
  text: string;
  previous: string | undefined;
}

/** A labelled message, measured against its home's entries. */
export interface Lesson extends Labels {
  analysis: Analysis;
  message: MessageReading;
  needs: NeedChances;
  candidates: Candidate<LabelledEntry>[];
}

const AFTER_OTHER_SUBJECT = 0.2;
const SITUATION_OF: Record<string, Situation> = { host: 'host', tour: 'talk', smalltalk: 'talk' };

/**
 * Emergencies are left out, since no entry is looked for in one. So are the conversations' calm
 * first messages: having no near misses among them, they would make the judge too sure.
 */
function messagesAt(home: string, { cases, conversations }: CaseSet): Labelled[] {
  const singles = cases
    .filter(({ property, expect }) => property === home && expect !== 'emergency')
    .map(
      ({ text, before, faqs, expect }): Labelled => ({
        text,
        previous: before.at(-1),
        faqs,
        otherwise: SITUATION_OF[expect] ?? 'none',
      }),
    );
  const inThreads = conversations
    .filter(({ property }) => property === home)
    .flatMap(({ turns }) => turns.map((turn, at) => ({ ...turn, previous: turns[at - 1]?.text })))
    .filter(({ emergency, previous, person }) => !emergency && (previous || person !== false))
    .map(
      (turn): Labelled => ({
        ...turn,
        otherwise: turn.person && turn.faqs.length === 0 ? 'host' : 'none',
      }),
    );
  return [...singles, ...inThreads];
}

/** First messages again, each after an answered one on something else: a new subject drops the old. */
function afterOtherSubjects(messages: Labelled[], random: () => number): Labelled[] {
  const openers = messages.filter(({ previous }) => previous === undefined);
  const answered = openers.filter(({ faqs }) => faqs.length > 0);
  return openers.flatMap((opener) => {
    const other = answered[Math.floor(random() * answered.length)];
    const isOther = other && !other.faqs.some((id) => opener.faqs.includes(id));
    return isOther && random() < AFTER_OTHER_SUBJECT ? { ...opener, previous: other.text } : [];
  });
}

/**
 * The message again, in a home with only a few of the entries. New hosts start that small, and it
 * turns answerable messages into examples of a subject that the host has not covered.
 */
function inSmallerHome(lesson: Lesson, items: ReadEntry<LabelledEntry>[], random: () => number) {
  const isRight = ({ entry }: ReadEntry<LabelledEntry>) => lesson.faqs.includes(entry.id);
  const others = shuffled(
    items.filter((item) => !isRight(item)),
    random,
  ).slice(0, 1 + Math.floor(random() ** 2 * 14));
  const kept = random() < 0.7 ? items.filter(isRight) : [];
  return {
    ...lesson,
    faqs: kept.map(({ entry }) => entry.id),
    candidates: shortlist(lesson.message, [...others, ...kept]),
  };
}

export async function lessonsOf(set: CaseSet, model: Model): Promise<Lesson[]> {
  const random = seededRandom(1);
  const lessons: Lesson[] = [];
  for (const [home, { faqs: entries }] of Object.entries(set.properties)) {
    const items = await readEntries(entries, model);
    const messages = messagesAt(home, set);
    for (const { text, previous, faqs, otherwise } of [
      ...messages,
      ...afterOtherSubjects(messages, random),
    ]) {
      const analysis = analyse(text, previous, model);
      const message = await analysis.read();
      const needs = await analysis.needs();
      const lesson = {
        faqs,
        otherwise,
        analysis,
        message,
        needs,
        candidates: shortlist(message, items),
      };
      lessons.push(lesson, inSmallerHome(lesson, items, random));
    }
  }
  return lessons;
}
