import { CallError, failureOf } from '@porchlight/shared/client';
import { randomId } from '@porchlight/shared/random-id';

type Attempt<Result> = (idempotencyKey: string) => Promise<Result>;

const RETRY_PAUSES_MS = [300, 1500];
/** No response, or a proxy's in place of one. */
const LOST = [0, 502, 504];

const underWay = new Map<string, Promise<unknown>>();
/** The keys of the writes that may have been made, though no success was heard. */
const unconfirmed = new Map<string, string>();

async function deliver<Result>(subject: string, attempt: Attempt<Result>): Promise<Result> {
  const cannotLeave = !navigator.onLine && !unconfirmed.has(subject);
  const key = unconfirmed.get(subject) ?? randomId();
  const pauses = [...RETRY_PAUSES_MS];
  for (;;) {
    try {
      const result = await attempt(key);
      // After another change, the same call is a new wish and not a retry.
      unconfirmed.clear();
      return result;
    } catch (error) {
      if (cannotLeave) throw error;
      const failure = failureOf(error);
      if (failure.error === 'KEY_REUSED') unconfirmed.delete(subject);
      else unconfirmed.set(subject, key);
      if (!LOST.includes(failure.status)) throw error;
      const pause = (error as Error).name === 'TimeoutError' ? undefined : pauses.shift();
      if (!pause) throw new CallError({ ...failure, error: 'NO_REPLY' });
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/**
 * Makes a write that takes effect once. A double tap joins the first, and a retry, ours or the
 * host's, carries its key. `call` is all that tells one write from another. Calls with one `subject`
 * count as tries at the same thing, so the server refuses a corrected one if the first did arrive.
 */
export function writeOnce<Result>(
  call: string,
  attempt: Attempt<Result>,
  subject = call,
): Promise<Result> {
  const pending =
    underWay.get(call) ?? deliver(subject, attempt).finally(() => underWay.delete(call));
  underWay.set(call, pending);
  return pending as Promise<Result>;
}
