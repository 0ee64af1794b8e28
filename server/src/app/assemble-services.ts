import { join } from 'node:path';
import { LanguageModel } from '../adapters/language-model.ts';
import { outboxMailer } from '../adapters/mail/outbox.ts';
import { smtpMailer } from '../adapters/mail/smtp.ts';
import { LocalModels } from '../adapters/models/local-models.ts';
import { Outbound } from '../adapters/outbound.ts';
import { Viator } from '../adapters/viator/viator.ts';
import { WorkerPool } from '../adapters/worker-pool.ts';
import { withMemory } from '../assistant/model.ts';
import type { Bus } from '../db/bus.ts';
import { dropDeletedPages } from '../db/open-database.ts';
import type { Db } from '../db/schema.ts';
import { AccountMail } from '../domain/accounts/account-mail.ts';
import { Capacity } from '../domain/base/capacity.ts';
import { createWrite } from '../domain/base/changes.ts';
import { Clock } from '../domain/base/clock.ts';
import type { Log } from '../domain/base/log.ts';
import { MeteredEngine } from '../domain/base/metered-engine.ts';
import { MeteredModel } from '../domain/base/metered-model.ts';
import { StorageCheck } from '../domain/base/storage-check.ts';
import { KnowledgeCache } from '../domain/knowledge/knowledge-cache.ts';
import { storedVectors } from '../domain/knowledge/stored-vectors.ts';
import { RecentCalls } from '../domain/properties/emergency-calls.ts';
import { signalChanges } from '../features/live/signals.ts';
import type { Services } from '../features/services.ts';
import { OpenStreams } from '../http/open-streams.ts';
import { chooseEngine } from './choose-engine.ts';
import type { Config } from './config.ts';
import { listenersFor } from './listeners.ts';

export interface Dependencies {
  config: Config;
  db: Db;
  /** Prints a line meant for the person who runs the server. */
  announce: (line: string) => void;
}

export function assembleServices(
  { config, db, announce }: Dependencies,
  bus: Bus,
  log: Log,
): Services {
  const { llmCaps, rateLimits, dataDir, databaseUrl } = config;
  const models = new LocalModels(config, announce);
  const embedStored = storedVectors(db, models);
  const mailer = config.smtpUrl
    ? smtpMailer(config.smtpUrl, config.mailFrom)
    : outboxMailer(join(dataDir, 'outbox'), config.mailFrom, announce);
  const languageModel =
    config.llm && new LanguageModel({ ...config.llm, timeoutMs: config.llmTimeoutMs });
  const llm = languageModel
    ? new MeteredModel(db, languageModel, rateLimits ? llmCaps : undefined)
    : undefined;
  const engine = chooseEngine(config, llm);
  const write = createWrite(
    db,
    listenersFor({ rateLimits, hasEngine: Boolean(engine) }),
    async (changes) => {
      await signalChanges(db, bus, changes);
      if (changes.some(({ type }) => type === 'data.erased')) await dropDeletedPages(db, config);
    },
  );
  return {
    ...config,
    db,
    write,
    log,
    clock: new Clock(db, write, log, config.retentionDays),
    storage: new StorageCheck(db),
    recentCalls: new RecentCalls(),
    streams: new OpenStreams(db, bus),
    workers: new WorkerPool(),
    mailer,
    accountMail: new AccountMail(db, mailer, log, rateLimits),
    outbound: new Outbound({ allowed: config.outboundAllow }),
    models,
    model: withMemory(models),
    embedStored,
    knowledge: new KnowledgeCache(db, embedStored, log),
    answering: new Capacity(
      config.assistantCapacity,
      'The assistant is busy. Try again in a moment.',
    ),
    llm,
    engine: engine && new MeteredEngine(db, engine, rateLimits ? config.translateCap : null),
    viator: config.viatorApiKey ? new Viator(config.viatorUrl, config.viatorApiKey) : undefined,
    backups: { of: { dataDir, databaseUrl }, folder: config.backupDir, kept: config.backupsKept },
  };
}
