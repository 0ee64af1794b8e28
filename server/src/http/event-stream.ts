import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';

export interface EventStream {
  send(event: string, data: object): void;
  keepAlive(): void;
  end(): void;
  /** Whichever side ends it. */
  onEnd(listener: () => void): void;
}

export function wantsEventStream(request: FastifyRequest): boolean {
  return request.headers.accept?.includes('text/event-stream') ?? false;
}

/** Takes the response over from Fastify, keeping the headers that hooks have set. */
export function openEventStream(reply: FastifyReply): EventStream {
  const response = reply.hijack().raw;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': 'text/event-stream; charset=utf-8',
    // Both ask proxies to pass each event on as it comes.
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
  const write = (text: string) => void (response.writableEnded || response.write(text));
  return {
    send: (event, data) => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`),
    keepAlive: () => write(':\n\n'),
    end: () => void response.end(),
    onEnd(listener) {
      if (response.destroyed) listener();
      else response.once('close', listener);
    },
  };
}
