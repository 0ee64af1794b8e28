import type { StayEnd } from '@porchlight/shared/contract';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import type { Analysis } from '../../assistant/analysis.ts';
import { verdictOn } from '../../assistant/assistant.ts';
import {
  asksForOwnDates,
  asksWhen,
  endAskedAbout,
  endToldBy,
} from '../../assistant/stay-questions.ts';
import type { Reply, Verdict } from '../../assistant/verdict.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import type { StayTimes } from '../../domain/knowledge/stay-times.ts';

// The host wrote for all guests, and this one has a day and perhaps a time of their own.

export interface StayVerdict extends Verdict<Knowledge> {
  /** The answer holds the usual time beside the stay's own. */
  hasUsualTime?: boolean;
}

/** The replies that leave a question open. */
const OPEN: Reply[] = ['unknown', 'suggest', 'hint', 'offer'];

interface Asked {
  end: StayEnd;
  /** The message asks for the day or the time. */
  isWhen: boolean;
}

/** The stay's sentence joins an answer on that end of it. Where the time is what was asked, it replaces a wrong one. */
function completeAnswer(
  verdict: StayVerdict,
  times: StayTimes,
  asked: Asked | undefined,
): StayVerdict {
  let { entries } = verdict;
  for (const end of STAY_ENDS) {
    const isWrong = (entry: Knowledge) => times.isWrongIn(entry, end);
    const isAsked = asked?.end === end;
    const isWanted = entries.some(isWrong) || (isAsked && (asked.isWhen || times.isOwn(end)));
    if (isAsked && asked.isWhen) entries = entries.filter((entry) => !isWrong(entry));
    if (isWanted && !entries.some(({ _id }) => _id === `essential:${end}`))
      entries = [...entries, times.entry(end)];
  }
  const hasUsualTime = entries.some((entry) => times.contradicts(entry));
  return { ...verdict, entries, hasUsualTime };
}

/** Only a plain question for a known time is settled by this. A wish still goes to the host, or gets its offer. */
function answerFromStay(
  verdict: StayVerdict,
  times: StayTimes,
  { end, isWhen }: Asked,
): StayVerdict {
  const { need, reply } = verdict;
  const isKnown = isWhen && times.timeOf(end) !== undefined;
  // Suggestions come with a way to ask the host, which an answer would take away.
  if (!(isKnown || (reply !== 'suggest' && (isWhen || times.isOwn(end))))) return verdict;
  const alert = isKnown && need === 'question' ? null : verdict.alert;
  const offerId = isWhen && times.isOwn(end) ? undefined : verdict.offerId;
  return { ...verdict, reply: 'answer', entries: [times.entry(end)], alert, offerId };
}

export async function withStayTimes(
  verdict: Verdict<Knowledge>,
  message: Analysis,
  { stayTimes: times }: Conversation,
): Promise<StayVerdict> {
  const { need, reply } = verdict;
  if (times && asksForOwnDates(message)) {
    const entries = STAY_ENDS.map((end) => times.entry(end));
    return { ...verdictOn('question'), reply: 'answer', alert: null, entries };
  }
  const isOpen = OPEN.includes(reply) && (need === 'question' || need === 'request');
  if (!times || (reply !== 'answer' && !isOpen)) return verdict;
  const end = endAskedAbout(await message.read());
  const asked = end && { end, isWhen: asksWhen(message) };
  const own = !isOpen
    ? completeAnswer(verdict, times, asked)
    : asked
      ? answerFromStay(verdict, times, asked)
      : verdict;
  // A language model would be shown the home's times, and not the stay's.
  const differs = (entry: Knowledge) =>
    times.standIn(entry._id) ||
    STAY_ENDS.some((end) => times.isOwn(end) && endToldBy(entry) === end) ||
    times.apply(entry).answer !== entry.answer;
  const candidates = own.entries.some(differs) ? [] : own.candidates.filter((it) => !differs(it));
  return { ...own, candidates };
}
