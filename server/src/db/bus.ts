import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import { batches } from './batches.ts';
import type { Db } from './schema.ts';
import { newId } from './secrets.ts';

export type Topic = 'jobs' | `${'thread' | 'property' | 'user'}:${string}`;

/** Each running server has one connection of this name. */
export const LISTENER_NAME = 'porchlight-listener';
const CHANNEL = 'porchlight';
const RECONNECT_MS = 1000;
/** Keeps a notification under PostgreSQL's 8,000 bytes. */
const TOPICS_AT_ONCE = 100;

/**
 * Tells listeners, on every instance, that something has changed. A signal carries no data: the
 * listener reads the database with its own rights, so a lost signal costs time and nothing else.
 */
export class Bus {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly instance = newId();
  private connection?: pg.Client;
  private reconnect?: NodeJS.Timeout;
  private isClosed = false;

  /** Without a PostgreSQL address, there is one instance and signals stay in it. */
  constructor(
    private readonly db: Db,
    private readonly databaseUrl: string | undefined,
  ) {}

  /** Returns the function that stops listening. */
  subscribe(topic: Topic, listener: () => void): () => void {
    this.listeners.on(topic, listener);
    return () => this.listeners.off(topic, listener);
  }

  /** Call it after the commit, or a listener may look before there is anything to see. */
  async publish(...topics: Topic[]): Promise<void> {
    for (const topic of topics) this.listeners.emit(topic);
    if (!this.databaseUrl) return;
    for (const batch of batches(topics, TOPICS_AT_ONCE)) {
      const payload = [this.instance, ...batch].join(' ');
      // The change is stored, so its caller must not be told that it failed.
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(this.db).catch(() => {});
    }
  }

  async listen(): Promise<void> {
    if (!this.databaseUrl || this.isClosed) return;
    const connection = new pg.Client({
      connectionString: this.databaseUrl,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      application_name: LISTENER_NAME,
    });
    this.connection = connection;
    connection.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split(' ');
      if (sender !== this.instance) for (const topic of topics) this.listeners.emit(topic);
    });
    const startOver = () => {
      if (this.connection !== connection || this.isClosed) return;
      this.connection = undefined;
      connection.end().catch(() => {});
      this.reconnect = setTimeout(() => this.listen(), RECONNECT_MS);
    };
    connection.on('error', startOver).on('end', startOver);
    try {
      await connection.connect();
      await connection.query(`listen ${CHANNEL}`);
      // Anything may have changed while nobody was listening.
      for (const topic of this.listeners.eventNames()) this.listeners.emit(topic);
    } catch {
      startOver();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.reconnect);
    await this.connection?.end().catch(() => {});
  }
}
