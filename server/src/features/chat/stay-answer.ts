import { namesFact } from '@porchlight/shared/rules/facts';
import type { Analysis } from '../../assistant/analysis.ts';
import { asksWhen, endAskedAbout, endToldBy } from '../../assistant/stay-questions.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import { STAY_ENDS } from '../../domain/knowledge/stay-times.ts';

const fillsIn = ({ wording }: Knowledge, end: 'checkIn' | 'checkOut') =>
  !Array.isArray(wording) && wording.parts.some((text) => namesFact(text, end));

/**
 * The host wrote for all guests, and this one has a day and perhaps a time of their own. The stay's
 * sentence joins an FAQ on check-in or check-out, and replaces one that would give the wrong time.
 */
export async function withStayTimes(
  verdict: Verdict<Knowledge>,
  message: Analysis,
  { stayTimes, hasPerson }: Conversation,
): Promise<Verdict<Knowledge>> {
  const { need, reply, entries } = verdict;
  if (!stayTimes || hasPerson || (need !== 'question' && need !== 'request')) return verdict;
  const reading = await message.read();
  const asked = asksWhen(reading) ? endAskedAbout(reading) : undefined;
  // A language model would be shown the home's times.
  const told = (shown: Knowledge[]) => ({ ...verdict, entries: shown, candidates: [] });

  if (reply !== 'answer') {
    const isOpen = reply === 'unknown' || reply === 'suggest' || reply === 'offer';
    if (!asked || !isOpen || (need === 'request' && !stayTimes.isOwn(asked))) return verdict;
    // With the day alone, the time is still for the host or a suggestion to give.
    if (!stayTimes.timeOf(asked) && reply !== 'unknown') return verdict;
    const alert = stayTimes.timeOf(asked) ? null : verdict.alert;
    return { ...told([stayTimes.entry(asked)]), reply: 'answer', alert, offerId: undefined };
  }

  let shown = entries;
  for (const end of STAY_ENDS) {
    const isOwnEntry = ({ _id }: Knowledge) => _id === `essential:${end}`;
    const general = entries.filter((it) => !isOwnEntry(it) && endToldBy(it) === end);
    const isAsked = asked === end;
    if (entries.some(isOwnEntry) || !(isAsked || (general.length > 0 && stayTimes.isOwn(end))))
      continue;
    const isOutdated = (entry: Knowledge) =>
      stayTimes.isOwn(end) && general.includes(entry) && !fillsIn(entry, end);
    shown = [...shown.filter((entry) => !(isAsked && isOutdated(entry))), stayTimes.entry(end)];
  }
  const isOfStay = shown.some((entry) => stayTimes.apply(entry).answer !== entry.answer);
  return shown === entries && !isOfStay ? verdict : told(shown);
}
