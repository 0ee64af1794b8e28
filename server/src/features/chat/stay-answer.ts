import type { StayEnd } from '@porchlight/shared/contract';
import { namesFact } from '@porchlight/shared/rules/facts';
import type { Analysis } from '../../assistant/analysis.ts';
import { asksWhen, endAskedAbout, endToldBy, namesTime } from '../../assistant/stay-questions.ts';
import type { Reply, Verdict } from '../../assistant/verdict.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import { STAY_ENDS, type StayTimes } from '../../domain/knowledge/stay-times.ts';

// The host wrote for all guests, and this one has a day and perhaps a time of their own.

export interface StayVerdict extends Verdict<Knowledge> {
  /** The answer holds the usual time beside the stay's own. */
  hasUsualTime?: boolean;
}

/** The replies that leave a question open. */
const OPEN: Reply[] = ['unknown', 'suggest', 'offer'];

/** Whether an FAQ has the usual time typed into it, and this stay has another. */
function givesWrongTime(entry: Knowledge, end: StayEnd, times: StayTimes): boolean {
  const { wording } = entry;
  if (Array.isArray(wording) || wording.parts.some((text) => namesFact(text, end))) return false;
  return times.isOwn(end) && endToldBy(entry) === end && namesTime(entry);
}

/** The stay's sentence joins an answer on that end of it. Where the time is what was asked, it replaces a wrong one. */
function completeAnswer(
  verdict: StayVerdict,
  times: StayTimes,
  askedWhen: StayEnd | undefined,
  asked: StayEnd | undefined,
): StayVerdict {
  let { entries } = verdict;
  for (const end of STAY_ENDS) {
    const isWrong = (entry: Knowledge) => givesWrongTime(entry, end, times);
    const isWanted =
      askedWhen === end || entries.some(isWrong) || (asked === end && times.isOwn(end));
    if (askedWhen === end) entries = entries.filter((entry) => !isWrong(entry));
    if (isWanted && !entries.some(({ _id }) => _id === `essential:${end}`))
      entries = [...entries, times.entry(end)];
  }
  const hasUsualTime = STAY_ENDS.some((end) =>
    entries.some((it) => givesWrongTime(it, end, times)),
  );
  return { ...verdict, entries, hasUsualTime };
}

/** With the day alone, the time is still for the host or a suggestion to give. */
function answerFromStay(verdict: StayVerdict, times: StayTimes, end: StayEnd): StayVerdict {
  const hasTime = times.timeOf(end) !== undefined;
  if (!hasTime && verdict.reply !== 'unknown') return verdict;
  return {
    ...verdict,
    reply: 'answer',
    entries: [times.entry(end)],
    alert: hasTime ? null : verdict.alert,
    offerId: times.isOwn(end) ? undefined : verdict.offerId,
  };
}

export async function withStayTimes(
  verdict: Verdict<Knowledge>,
  message: Analysis,
  { stayTimes: times }: Conversation,
): Promise<StayVerdict> {
  const { need, reply } = verdict;
  if (!times || (reply !== 'answer' && !OPEN.includes(reply))) return verdict;
  const asked = endAskedAbout(await message.read());
  const askedWhen = asksWhen(message) ? asked : undefined;
  const isKnown = asked && (askedWhen || (need === 'question' && times.isOwn(asked)));
  const own =
    reply === 'answer'
      ? completeAnswer(verdict, times, askedWhen, asked)
      : isKnown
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
