import type { Mailer } from '../adapters/mail/mailer.ts';
import type { LocalModels } from '../adapters/models/local-models.ts';
import type { Outbound } from '../adapters/outbound.ts';
import type { Viator } from '../adapters/viator/viator.ts';
import type { WorkerPool } from '../adapters/worker-pool.ts';
import type { Embed, Model } from '../assistant/model.ts';
import type { BackupPlan } from '../db/backup.ts';
import type { Db } from '../db/schema.ts';
import type { AccountMail } from '../domain/accounts/account-mail.ts';
import type { Capacity } from '../domain/base/capacity.ts';
import type { Write } from '../domain/base/changes.ts';
import type { Clock } from '../domain/base/clock.ts';
import type { Log } from '../domain/base/log.ts';
import type { MeteredEngine } from '../domain/base/metered-engine.ts';
import type { MeteredModel } from '../domain/base/metered-model.ts';
import type { StorageCheck } from '../domain/base/storage-check.ts';
import type { KnowledgeCache } from '../domain/knowledge/knowledge-cache.ts';
import type { RecentCalls } from '../domain/properties/emergency-calls.ts';
import type { OpenStreams } from '../http/open-streams.ts';
import type { Router } from '../http/router.ts';

/** The running server's parts and settings. Only `app` holds them all. */
export interface Services {
  db: Db;
  write: Write;
  log: Log;
  clock: Clock;
  storage: StorageCheck;
  streams: OpenStreams;
  workers: WorkerPool;
  mailer: Mailer;
  accountMail: AccountMail;
  /** For every address that a user supplies. */
  outbound: Outbound;
  models: LocalModels;
  /** For guests' words, whose results are kept in memory only. */
  model: Model;
  /** For hosts' texts, whose vectors are kept in the database. */
  embedStored: Embed;
  knowledge: KnowledgeCache;
  /** The messages that the assistant is working on. */
  answering: Capacity;
  /** For a guest who writes while the database is away. */
  recentCalls: RecentCalls;
  llm: MeteredModel | undefined;
  engine: MeteredEngine | undefined;
  /** Undefined without an API key. */
  viator: Viator | undefined;

  /** With no trailing slash. Links are built from this, never from a request's Host. */
  publicUrl: string;
  registration: 'open' | 'pin';
  /** 0 keeps messages for good. */
  retentionDays: number;
  /** Calls to the language model in a day. */
  llmCaps: { guest: number; property: number };
  backups: BackupPlan;
}

/** A function names the services that it uses, and can reach no others. */
export type Uses<Name extends keyof Services> = Pick<Services, Name>;

/** Registers a feature's routes. */
export type Routes<Used> = (route: Router, services: Used) => void;
