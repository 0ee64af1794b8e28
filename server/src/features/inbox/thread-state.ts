import type { InboxThread } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Row } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';

export const PRIORITY = { none: 0, waiting: 1, emergency: 2 };

/** Nobody is waited for any more. */
export const SETTLED = { priority: PRIORITY.none, waitingSince: null, alertedAt: null };

export const takenOver = () => ({
  pausedUntil: fromNow(LIMITS.takeoverMinutes * MINUTE),
  wasEscalated: 1 as const,
});

/** Whether a person has the thread. It lapses by itself, so a host who falls asleep strands nobody. */
export function isPaused({ pausedUntil }: Pick<Row<'threads'>, 'pausedUntil'>): boolean {
  return pausedUntil !== null && pausedUntil > now();
}

export function stateOf(
  thread: Pick<Row<'threads'>, 'pausedUntil' | 'priority'>,
): InboxThread['state'] {
  if (thread.priority === PRIORITY.emergency) return 'emergency';
  if (thread.priority === PRIORITY.waiting) return 'waiting';
  return isPaused(thread) ? 'person' : 'assistant';
}
