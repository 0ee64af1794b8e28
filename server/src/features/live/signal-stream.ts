import type { FastifyReply } from 'fastify';
import type { Topic } from '../../db/bus.ts';
import { type Caller, tokenOf } from '../../http/caller.ts';
import { identify } from '../auth/identify.ts';
import type { Context } from '../context.ts';

/** Sends `changed` now, and at each signal on these topics. A dead token ends it. */
export function streamSignals(
  { db, bus, streams }: Context,
  reply: FastifyReply,
  caller: Caller,
  topics: Topic[],
): undefined {
  const token = tokenOf(reply.request) ?? '';
  const stream = streams.open(reply, caller.id);
  async function relay(): Promise<void> {
    if (await identify(db, token).catch(() => null)) stream.send('changed', {});
    else stream.end();
  }
  for (const topic of topics) stream.onEnd(bus.subscribe(topic, relay));
  // Whatever happened between the caller's last read and this moment.
  stream.send('changed', {});
}
