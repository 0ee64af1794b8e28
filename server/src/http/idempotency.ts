import { MAX_KEY_LENGTH } from '@porchlight/shared/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../db/schema.ts';
import { AppError } from '../domain/base/errors.ts';
import { once } from '../domain/base/keyed-calls.ts';
import { wantsEventStream } from './event-stream.ts';

/** Answers a repeat of a call with an `Idempotency-Key` as the first was answered, without `respond`. */
export async function respondOnce(
  db: Db,
  request: FastifyRequest,
  reply: FastifyReply,
  respond: () => Promise<unknown>,
): Promise<unknown> {
  const { caller, method, url, headers, body = null } = request;
  const key = headers['idempotency-key'];
  // A stream cannot be replayed. The chat's has `clientMessageId` for that.
  if (!key || (url.startsWith('/ai/chat') && wantsEventStream(request))) return respond();
  if (key.length > MAX_KEY_LENGTH)
    throw new AppError('INVALID_INPUT', `Idempotency-Key: at most ${MAX_KEY_LENGTH} characters`);

  const input = JSON.stringify(body);
  // Without a token, only what a caller sends tells them from a stranger with the same key.
  const identity = JSON.stringify([caller?.id ?? input, method, url, key]);
  const first: { body: unknown; etag?: string } = JSON.parse(
    await once(db, { identity, input }, async () =>
      JSON.stringify({ body: await respond(), etag: reply.getHeader('etag') }),
    ),
  );
  if (first.etag) reply.header('etag', first.etag);
  return first.body;
}
