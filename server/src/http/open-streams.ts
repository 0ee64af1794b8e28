import type { FastifyReply } from 'fastify';
import { ApiError } from './api-error.ts';
import { type EventStream, openEventStream } from './event-stream.ts';

/** Under the 60 seconds after which nginx drops a silent connection. */
const HEARTBEAT_MS = 15_000;
/** Clients reconnect, which is when an idle stream's token is checked again. */
const LIFETIME_MS = 15 * 60_000;
const MAX_PER_CALLER = 10;
const MAX_IN_ALL = 20_000;

/** The long-lived event streams of this instance: their limits, heartbeat and end. */
export class OpenStreams {
  private readonly deadlines = new Map<EventStream, number>();
  private readonly perCaller = new Map<string, number>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();

  get size(): number {
    return this.deadlines.size;
  }

  open(reply: FastifyReply, callerId: string): EventStream {
    const held = this.perCaller.get(callerId) ?? 0;
    const later = { retryAfterSeconds: 30 };
    if (held >= MAX_PER_CALLER) {
      throw new ApiError('RATE_LIMITED', `A caller may hold ${MAX_PER_CALLER} streams.`, later);
    }
    if (this.size >= MAX_IN_ALL) throw new ApiError('BUSY', 'Too many streams are open.', later);

    const stream = openEventStream(reply);
    this.perCaller.set(callerId, held + 1);
    // Spread out, so that the clients of one restart do not all return together.
    this.deadlines.set(stream, Date.now() + LIFETIME_MS * (1 - Math.random() / 4));
    stream.onEnd(() => {
      this.deadlines.delete(stream);
      const left = (this.perCaller.get(callerId) ?? 1) - 1;
      if (left > 0) this.perCaller.set(callerId, left);
      else this.perCaller.delete(callerId);
    });
    return stream;
  }

  endAll(): void {
    clearInterval(this.heartbeat);
    for (const stream of this.deadlines.keys()) stream.end();
  }

  private beat(): void {
    for (const [stream, deadline] of this.deadlines) {
      if (deadline < Date.now()) stream.end();
      else stream.keepAlive();
    }
  }
}
