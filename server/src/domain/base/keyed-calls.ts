import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { DAY, fromNow, MINUTE, now } from '../../db/time.ts';
import { AppError } from './errors.ts';

export interface KeyedCall {
  /** Who calls what, with which key. */
  identity: string;
  /** What they sent. A repeat must send the same. */
  input: string;
}

const REMEMBERED_MS = DAY;
/** A call that has no response by then died with its instance. */
const ABANDONED_MS = MINUTE;
const WAIT = { rounds: 100, pauseMs: 100 };

// A response may hold a token or a door code. It is sealed with the call itself, which is not stored.
const CIPHER = 'aes-256-gcm';

const secretOf = ({ identity, input }: KeyedCall) =>
  createHash('sha256').update(`${input}\0${identity}`).digest();

function seal(call: KeyedCall, response: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, secretOf(call), nonce);
  const text = Buffer.concat([cipher.update(response), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64');
}

function unseal(call: KeyedCall, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const decipher = createDecipheriv(CIPHER, secretOf(call), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    throw new AppError('KEY_REUSED', 'This Idempotency-Key was used with another body.');
  }
}

/** Whether this caller is the one to do the work. */
async function claim(db: Db, id: string): Promise<boolean> {
  const fresh = { startedAt: now(), response: null };
  const claimed = await db
    .insertInto('keyedCalls')
    .values({ id, ...fresh })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(fresh)
        .where((eb) =>
          eb.or([
            eb('keyedCalls.startedAt', '<', fromNow(-ABANDONED_MS)).and(
              'keyedCalls.response',
              'is',
              null,
            ),
            eb('keyedCalls.startedAt', '<', fromNow(-REMEMBERED_MS)),
          ]),
        ),
    )
    .returning('id')
    .executeTakeFirst();
  return Boolean(claimed);
}

async function perform(db: Db, id: string, call: KeyedCall, work: () => Promise<string>) {
  const response = await work().catch(async (error: unknown) => {
    const release = db.deleteFrom('keyedCalls').where('id', '=', id);
    await release.execute().catch(() => {});
    throw error;
  });
  const keep = db.updateTable('keyedCalls').set({ response: seal(call, response) });
  // The work is done, so its caller must not be told that it failed.
  await keep
    .where('id', '=', id)
    .execute()
    .catch(() => {});
  return response;
}

/**
 * Does the work once, on whichever instance gets the call first. A repeat gets that response, and
 * waits for it if need be. A failure is not remembered, so the call can be made again.
 */
export async function once(db: Db, call: KeyedCall, work: () => Promise<string>): Promise<string> {
  const id = digest(call.identity);
  const earlier = db.selectFrom('keyedCalls').select('response').where('id', '=', id);
  for (let round = 0; round < WAIT.rounds; round++) {
    if (await claim(db, id)) return perform(db, id, call, work);
    const sealed = (await earlier.executeTakeFirst())?.response;
    if (sealed) return unseal(call, sealed);
    await sleep(WAIT.pauseMs);
  }
  throw new AppError('BUSY', 'The first call with this Idempotency-Key is still under way.', {
    retryAfterSeconds: 2,
  });
}

export async function deleteOldKeyedCalls(db: Db): Promise<void> {
  await db.deleteFrom('keyedCalls').where('startedAt', '<', fromNow(-REMEMBERED_MS)).execute();
}
