import { setImmediate as breathe } from 'node:timers/promises';
import type { Db } from '../../db/schema.ts';
import { firstIdAt } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Context } from '../context.ts';
import { deleteUnusedPhotos } from '../faqs/faq-photos.ts';
import { rebuildSearchText } from '../inbox/search-text.ts';

/** Short statements, so that guests are answered between them. */
const BATCH = 500;
const REVISIONS_KEPT = 180 * DAY;
const FAILED_JOBS_KEPT = 7 * DAY;
/** An FAQ whose vector is dropped is simply embedded again. */
const VECTORS_KEPT = 180 * DAY;

async function untilDone(statement: () => Promise<{ numDeletedRows: bigint }>): Promise<void> {
  while ((await statement()).numDeletedRows > 0) await breathe();
}

async function forgetGuests(db: Db, before: string): Promise<void> {
  const oldId = firstIdAt(before);
  const stale = {
    threads: db
      .selectFrom('threads')
      .select('id')
      .where('id', '<', oldId)
      .where((eb) => eb('lastMessageAt', 'is', null).or('lastMessageAt', '<', before))
      .limit(BATCH),
    guests: db
      .selectFrom('guests')
      .leftJoin('threads', 'threads.guestId', 'guests.id')
      .leftJoin('requests', 'requests.guestId', 'guests.id')
      .select('guests.id')
      .where('guests.id', '<', oldId)
      .where('threads.id', 'is', null)
      .where('requests.id', 'is', null)
      .limit(BATCH),
  };
  for (const table of ['threads', 'guests'] as const) {
    await untilDone(() => db.deleteFrom(table).where('id', 'in', stale[table]).executeTakeFirst());
  }
  await db.transaction().execute(async (tx) => {
    const trimmed = await tx
      .deleteFrom('messages')
      .where('id', '<', oldId)
      .returning('threadId')
      .execute();
    for (const id of new Set(trimmed.map(({ threadId }) => threadId)))
      await rebuildSearchText(tx, id);
  });
  await db.deleteFrom('stays').where('checkOut', '<', before.slice(0, 10)).execute();
  await db
    .updateTable('requests')
    .set({ note: '' })
    .where('id', '<', oldId)
    .where('note', '!=', '')
    .execute();
}

/** Deletes what has outlived the retention period, and what nothing needs any more. */
export async function tidy({ db, settings }: Context): Promise<void> {
  if (settings.retentionDays > 0) await forgetGuests(db, fromNow(-settings.retentionDays * DAY));
  for (const table of ['sessions', 'attempts'] as const) {
    await db.deleteFrom(table).where('expiresAt', '<=', now()).execute();
  }
  await db.deleteFrom('vectors').where('createdAt', '<', fromNow(-VECTORS_KEPT)).execute();
  await db
    .deleteFrom('faqRevisions')
    .where('id', '<', firstIdAt(fromNow(-REVISIONS_KEPT)))
    .execute();
  await db
    .deleteFrom('notices')
    .where('lastDay', '<', fromNow(-2 * DAY))
    .execute();
  await deleteUnusedPhotos(db);
  await db
    .deleteFrom('extras')
    .where('id', 'not in', db.selectFrom('propertyExtras').select('extraId'))
    .execute();
  await db
    .deleteFrom('jobs')
    .where('dueAt', 'is', null)
    .where('createdAt', '<', fromNow(-FAILED_JOBS_KEPT))
    .execute();
}
