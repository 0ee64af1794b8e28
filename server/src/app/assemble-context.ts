import { join } from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { EmbeddingModel } from '../adapters/embedding/embedding-model.ts';
import { LanguageModel } from '../adapters/language-model.ts';
import { outboxMailer, smtpMailer } from '../adapters/mailer.ts';
import { Outbound } from '../adapters/outbound.ts';
import { Viator } from '../adapters/viator/viator.ts';
import { Bus } from '../db/bus.ts';
import type { Db } from '../db/schema.ts';
import { Chores } from '../features/chores/chores.ts';
import type { Context } from '../features/context.ts';
import { Library } from '../features/knowledge/library.ts';
import { Capacity } from '../http/capacity.ts';
import { OpenStreams } from '../http/open-streams.ts';
import type { Config } from './config.ts';

export interface Dependencies {
  config: Config;
  db: Db;
  /** Prints a line meant for the person who runs the server. */
  announce: (line: string) => void;
}

export function assembleContext(
  { config, db, announce }: Dependencies,
  log: FastifyBaseLogger,
): Context {
  const model = new EmbeddingModel(config, announce);
  return {
    db,
    log,
    model,
    settings: config,
    bus: new Bus(db, config.databaseUrl),
    streams: new OpenStreams(),
    chores: new Chores(),
    answering: new Capacity(
      config.assistantCapacity,
      'The assistant is busy. Try again in a moment.',
    ),
    outbound: new Outbound({ allowed: config.outboundAllow }),
    llm: config.llm
      ? new LanguageModel({ ...config.llm, timeoutMs: config.llmTimeoutMs })
      : undefined,
    viator: config.viatorApiKey ? new Viator(config.viatorUrl, config.viatorApiKey) : undefined,
    library: new Library(db, model, (err) => log.error({ err }, 'FAQs were not embedded')),
    mailer: config.smtpUrl
      ? smtpMailer(config.smtpUrl, config.mailFrom)
      : outboxMailer(join(config.dataDir, 'outbox'), config.mailFrom, announce),
  };
}

export async function closeContext({ bus, outbound, chores, model, db }: Context): Promise<void> {
  await Promise.all([bus, outbound, chores, model].map((part) => part.close()));
  await db.destroy();
}
