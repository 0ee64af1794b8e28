import { hasPlaceholder, withoutReview } from '@porchlight/shared/rules/templates';
import type { Row } from '../../db/schema.ts';
import { HOUR, laterOf, MINUTE } from '../../db/time.ts';
import type { OwnedTemplate } from '../../domain/knowledge/templates.ts';
import { addDays, dateOf, momentAt } from '../../domain/properties/local-time.ts';

// What is still to be sent is never stored. It follows from the stay as it is now, so moved dates,
// a cancellation and an edited template need no bookkeeping.

export interface Situation {
  stay: Row<'stays'>;
  property: Row<'properties'>;
  templates: OwnedTemplate[];
  sent: Row<'sentMessages'>[];
  hasTrouble: boolean;
}

export interface Step {
  template: OwnedTemplate;
  dueAt: string;
  state: 'planned' | 'due' | 'held' | 'skipped';
}

/** A message that goes out later than this was catching up. */
const ON_TIME_MS = 15 * MINUTE;
/** A welcome that was catching up also stands for what falls due this soon after it. */
const QUIET_MS = 2 * HOUR;
/** How long a request for a review waits for trouble to be resolved. */
const REVIEW_DAYS = 7;

const asksForReview = ({ ready, texts }: OwnedTemplate) =>
  ready === 'thanks' || Object.values(texts).some((text) => hasPlaceholder(text, 'reviewLink'));

/** "Today is your arrival day" is true until midnight. One that is due just before still gets its hour. */
export function endOfItsDay(
  { property }: Pick<Situation, 'property'>,
  time: string,
  moreDays = 0,
): string {
  const hourLater = new Date(Date.parse(time) + HOUR).toISOString();
  const midnight = momentAt(property, addDays(dateOf(property, time), moreDays), '24:00');
  return laterOf(midnight, hourLater);
}

/** A first morning makes no sense on the day of leaving, nor a last evening before the arrival. */
function missesStay({ anchor, days }: OwnedTemplate, date: string, stay: Row<'stays'>): boolean {
  return anchor === 'checkIn' ? days > 0 && date >= stay.checkOut : days < 0 && date < stay.checkIn;
}

/** Such a message would be empty at a home that has no link for reviews. */
function isOnlyAboutReview({ texts }: OwnedTemplate, { reviewUrl }: Row<'properties'>): boolean {
  return !reviewUrl && Object.values(texts).some((text) => !withoutReview(text));
}

/** After a late booking or an outage, one message goes out, and not all that have fallen due. */
function isOvertaken(dueAt: string, sent: Situation['sent']): boolean {
  return sent.some((other) => {
    const sentAt = Date.parse(other.sentAt);
    if (sentAt - Date.parse(other.dueAt) <= ON_TIME_MS) return false;
    return other.templateId === 'welcome'
      ? Date.parse(dueAt) <= sentAt + QUIET_MS
      : dueAt < other.dueAt;
  });
}

function stepOf(template: OwnedTemplate, situation: Situation, time: string): Step {
  const { stay, property, sent, hasTrouble } = situation;
  const date = addDays(stay[template.anchor], template.days);
  const dueAt = momentAt(property, date, template.at);
  const isReview = asksForReview(template);
  // The welcome brings the link, so it catches up however late it is.
  const isMissed =
    template.ready === 'welcome'
      ? stay.closesAt <= time
      : dueAt < (stay.messagesFrom ?? '') ||
        dueAt < template.timedAt ||
        missesStay(template, date, stay) ||
        isOnlyAboutReview(template, property) ||
        isOvertaken(dueAt, sent) ||
        endOfItsDay(situation, dueAt, isReview ? REVIEW_DAYS : 0) <= time;
  const state = isMissed
    ? 'skipped'
    : dueAt > time
      ? 'planned'
      : isReview && hasTrouble
        ? 'held'
        : 'due';
  return { template, dueAt, state };
}

/** The messages that a stay has not had, by their time. A stay that gives no access gets none. */
export function planOf(situation: Situation, time: string): Step[] {
  const { stay, templates, sent } = situation;
  if (stay.status !== 'confirmed' || stay.isHeld || !stay.messagesFrom) return [];
  return templates
    .filter(({ isOn, propertyIds }) => isOn && (propertyIds?.includes(stay.propertyId) ?? true))
    .filter(({ _id }) => !sent.some(({ templateId }) => templateId === _id))
    .map((template) => stepOf(template, situation, time))
    .sort((a, b) => a.dueAt.localeCompare(b.dueAt));
}

/** Of several that are due, the welcome, or else the latest. */
export function nextDue(plan: Step[]): Step | undefined {
  const due = plan.filter(({ state }) => state === 'due');
  return due.find(({ template }) => template.ready === 'welcome') ?? due.at(-1);
}
