import type { SavedReply, SavedReplyInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { byName } from '@porchlight/shared/rules/names';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { Tx } from '../base/changes.ts';
import { accountFull, notFound } from '../base/errors.ts';
import { ownersFor } from '../properties/team.ts';

export async function listSavedReplies(db: Db, userId: string): Promise<SavedReply[]> {
  const owners = ownersFor(db, userId);
  const rows = await db
    .selectFrom('savedReplies')
    .selectAll()
    .where((eb) => eb('userId', '=', userId).or('userId', 'in', owners))
    .execute();
  return rows
    .map(({ id, title, text, userId: authorId }) => ({
      _id: id,
      title,
      text,
      isMine: authorId === userId,
    }))
    .sort((a, b) => byName({ name: a.title }, { name: b.title }));
}

/** Adds a saved reply, or replaces `existingId`. */
export async function saveReply(
  tx: Tx,
  userId: string,
  input: SavedReplyInput,
  existingId?: string,
): Promise<SavedReply> {
  await lockAccount(tx, userId);
  const own = await tx
    .selectFrom('savedReplies')
    .select('id')
    .where('userId', '=', userId)
    .execute();
  if (existingId !== undefined && !own.some(({ id }) => id === existingId))
    throw notFound('saved reply');
  if (existingId === undefined && own.length >= LIMITS.savedReplies)
    throw accountFull(LIMITS.savedReplies, 'saved replies');
  const id = existingId ?? newId();
  await tx
    .insertInto('savedReplies')
    .values({ ...input, id, userId })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(input))
    .execute();
  return { ...input, _id: id, isMine: true };
}

export async function deleteSavedReply(db: Db, userId: string, id: string): Promise<void> {
  await db
    .deleteFrom('savedReplies')
    .where((eb) => eb.and({ id, userId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('saved reply'));
}
