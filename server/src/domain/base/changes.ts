import { setTimeout as sleep } from 'node:timers/promises';
import { isDeadlock } from '../../db/errors.ts';
import type { Db, Row } from '../../db/schema.ts';

type Thread = Row<'threads'>;
type Waiting = Thread & { waitingSince: string };
type Message = Row<'messages'>;

/** What a write can have changed. */
export type Change =
  // The name, number or brand that its guests are shown, or the account that it went with.
  | { type: 'owner.updated'; propertyId: string }
  | { type: 'team.updated'; userId: string }
  | { type: 'manager.removed'; userId: string; propertyIds: string[] }
  // Its details or its essentials.
  | { type: 'property.updated'; propertyId: string }
  | { type: 'property.imported'; propertyId: string }
  | { type: 'property.deleted'; propertyId: string; ownerId: string }
  | { type: 'stays.updated'; propertyId: string }
  // One of them, in what other programs are told of it.
  | { type: 'stay.changed'; propertyId: string; stayId: string; isNew: boolean }
  // With what the host was being asked before: each a stay's id and its question.
  | { type: 'calendar.applied'; propertyId: string; asked: string[] }
  // It left its calendar while its guests had the way in.
  | { type: 'stay.cutOff'; propertyId: string; stayId: string }
  | { type: 'stay.left'; propertyId: string; stayId: string }
  | { type: 'form.required'; propertyId: string }
  | { type: 'templates.updated'; propertyId: string }
  // A door code that the home or one of its stays did not have before.
  | { type: 'code.stored'; propertyId: string; code: string }
  | { type: 'access.revoked'; propertyId: string }
  | { type: 'pin.guessed'; propertyId: string }
  // Its FAQs, notices, extras or tours.
  | { type: 'knowledge.updated'; propertyId: string }
  // Kept to the stay, because they hold a code that was stored after them.
  | { type: 'texts.restricted'; propertyId: string }
  | { type: 'translations.updated'; propertyId: string }
  // A final one is to stay in the words that its writer has chosen.
  | { type: 'message.posted'; thread: Thread; message: Message; isFinal?: boolean }
  // With the thread's priority as it was before.
  | { type: 'thread.escalated'; thread: Waiting; message: Message; reason: Escalation }
  | { type: 'thread.updated'; thread: Pick<Thread, 'id' | 'propertyId'> }
  | { type: 'thread.read'; userId: string }
  | { type: 'rota.saved'; ownerId: string }
  | { type: 'thread.assigned'; thread: Thread; assigneeId: string }
  | { type: 'request.changed'; propertyId: string; requestId: string; isNew?: boolean }
  | { type: 'task.changed'; propertyId: string; taskId: string; isNew?: boolean }
  // By a cleaner.
  | { type: 'problem.reported'; propertyId: string; taskId: string }
  // It was finished, or that was taken back.
  | { type: 'turnover.changed'; propertyId: string; stayId: string }
  // Anything else that only its team sees.
  | { type: 'inbox.updated'; propertyId: string }
  | { type: 'sessions.ended'; userId: string }
  // Someone's words or data were deleted on request, and no copy may stay.
  | { type: 'data.erased' }
  // So stored times may lie in the future.
  | { type: 'clock.setBack' };

export type Escalation = 'question' | 'request' | 'urgent' | 'emergency';

/** A transaction, and the record of what it changes. */
export type Tx = Db & { record(change: Change): void };

/** Runs `work` in a transaction, and sees to all that follows from the changes that it records. After a deadlock, `work` runs again. */
export type Write = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

export type Listener<Type> = (tx: Tx, change: Extract<Change, { type: Type }>) => Promise<void>;
export type Listeners = { [Type in Change['type']]?: Listener<Type>[] };

/** It has all of a property's stays recomputed, so once is enough however many of them a write has changed. */
const isRecorded = (change: Change, changes: Change[]) =>
  change.type === 'stays.updated' &&
  changes.some((it) => it.type === change.type && it.propertyId === change.propertyId);

/** PostgreSQL ends a deadlock by rolling one side back. Trying again at once would meet the other anew. */
const DEADLOCK_PAUSES_MS = [100, 500];

/**
 * Listeners run after the work and inside its transaction, so a change and the jobs that it calls
 * for are stored together or not at all. They may record changes of their own.
 */
export function createWrite(
  db: Db,
  listeners: Listeners,
  afterCommit: (changes: Change[]) => Promise<void>,
): Write {
  function transact<Result>(work: (tx: Tx) => Promise<Result>) {
    const changes: Change[] = [];
    return db.transaction().execute(async (transaction) => {
      const record = (change: Change) => isRecorded(change, changes) || changes.push(change);
      const tx = Object.assign(transaction, { record });
      const result = await work(tx);
      for (const change of changes) {
        const interested = (listeners[change.type] ?? []) as Listener<string>[];
        for (const listener of interested) await listener(tx, change);
      }
      return { result, changes };
    });
  }

  return async (work) => {
    let attempt = transact(work);
    for (const pauseMs of DEADLOCK_PAUSES_MS) {
      attempt = attempt.catch((error: unknown) => {
        if (!isDeadlock(error)) throw error;
        return sleep(pauseMs).then(() => transact(work));
      });
    }
    const { result, changes } = await attempt;
    // The change is stored, so its caller must not be told that it failed.
    await afterCommit(changes).catch(() => {});
    return result;
  };
}
