import type { FastifyBaseLogger } from 'fastify';
import type { EmbeddingModel } from '../adapters/embedding/embedding-model.ts';
import type { LanguageModel } from '../adapters/language-model.ts';
import type { Mailer } from '../adapters/mailer.ts';
import type { Outbound } from '../adapters/outbound.ts';
import type { Viator } from '../adapters/viator/viator.ts';
import type { Bus } from '../db/bus.ts';
import type { Place } from '../db/open-database.ts';
import type { Db } from '../db/schema.ts';
import type { Capacity } from '../http/capacity.ts';
import type { OpenStreams } from '../http/open-streams.ts';
import type { Chores } from './chores/chores.ts';
import type { Library } from './knowledge/library.ts';

/** What every feature is handed. */
export interface Context {
  db: Db;
  bus: Bus;
  chores: Chores;
  /** The messages that the assistant is working on. */
  answering: Capacity;
  streams: OpenStreams;
  mailer: Mailer;
  /** For every address that a user supplies. */
  outbound: Outbound;
  model: EmbeddingModel;
  library: Library;
  llm: LanguageModel | undefined;
  /** Undefined without an API key. */
  viator: Viator | undefined;
  log: FastifyBaseLogger;
  settings: Place & {
    backupDir: string;
    /** 0 turns daily backups off. */
    backupsKept: number;
    metricsToken: string | undefined;
    /** With no trailing slash. Links are built from this, never from a request's Host. */
    publicUrl: string;
    registration: 'open' | 'pin';
    rateLimits: boolean;
    /** 0 keeps messages for good. */
    retentionDays: number;
    llmTimeoutMs: number;
    /** Calls to the language model in a day. */
    llmCaps: { guest: number; property: number };
  };
}
