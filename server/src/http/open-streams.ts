import type { FastifyReply } from 'fastify';
import type { Bus, Topic } from '../db/bus.ts';
import type { Db } from '../db/schema.ts';
import { AppError } from '../domain/base/errors.ts';
import { type Caller, identify } from '../domain/stays/callers.ts';
import { tokenOf } from './caller.ts';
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

  constructor(
    private readonly db: Db,
    private readonly bus: Bus,
  ) {}

  get size(): number {
    return this.deadlines.size;
  }

  /** Sends `changed` now, and at each signal on these topics. A dead token ends it. */
  follow(reply: FastifyReply, caller: Caller, topics: Topic[]): undefined {
    const token = tokenOf(reply.request) ?? '';
    const stream = this.open(reply, caller.id);
    const relay = async () => {
      if (await identify(this.db, token).catch(() => null)) stream.send('changed', {});
      else stream.end();
    };
    for (const topic of topics) stream.onEnd(this.bus.subscribe(topic, relay));
    // Whatever happened between the caller's last read and this moment.
    stream.send('changed', {});
  }

  private open(reply: FastifyReply, callerId: string): EventStream {
    const held = this.perCaller.get(callerId) ?? 0;
    const later = { retryAfterSeconds: 30 };
    if (held >= MAX_PER_CALLER) {
      throw new AppError('RATE_LIMITED', `A caller may hold ${MAX_PER_CALLER} streams.`, later);
    }
    if (this.size >= MAX_IN_ALL) throw new AppError('BUSY', 'Too many streams are open.', later);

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
