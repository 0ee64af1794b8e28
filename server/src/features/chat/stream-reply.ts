import type { FastifyReply } from 'fastify';
import { openEventStream } from '../../http/event-stream.ts';
import type { Exchange } from './answer-guest.ts';

export async function streamReply(
  reply: FastifyReply,
  { stored, finish }: Exchange,
): Promise<void> {
  const stream = openEventStream(reply);
  try {
    stream.send('run', { run_id: stored.run_id, thread_id: stored.thread_id });
    let sent = '';
    const result = await (finish?.((text) => {
      sent += text;
      stream.send('delta', { text });
    }) ?? stored);
    if (sent !== result.response)
      stream.send(sent ? 'replace' : 'delta', { text: result.response });
    stream.send('done', result);
  } finally {
    stream.end();
  }
}
