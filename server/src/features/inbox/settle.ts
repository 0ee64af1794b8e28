import type { Db, Row } from '../../db/schema.ts';
import { SETTLED } from './thread-state.ts';

/** Ends a thread's wait, unless a request or a question other than those just `answered` is open. */
export async function settleIfDone(
  tx: Db,
  { id, guestId, waitingSince }: Row<'threads'>,
  answered: string[] = [],
): Promise<void> {
  if (!waitingSince) return;
  const requests = tx
    .selectFrom('requests')
    .select('id')
    .where((eb) => eb.and({ guestId: guestId ?? '', status: 'open' }));
  const questions = tx
    .selectFrom('messages')
    .select('id')
    .where('threadId', '=', id)
    .where('outcome', 'in', ['unknown', 'host', 'emergency'])
    .where('replyTo', 'not in', ['', ...answered])
    .where('createdAt', '>=', waitingSince);
  await tx
    .updateTable('threads')
    .set(SETTLED)
    .where('id', '=', id)
    .where(({ not, or, exists }) => not(or([exists(requests), exists(questions)])))
    .execute();
}
