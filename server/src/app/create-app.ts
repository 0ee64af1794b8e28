import { join } from 'node:path';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance } from 'fastify';
import { EmbeddingModel } from '../adapters/embedding/embedding-model.ts';
import { LanguageModel } from '../adapters/language-model.ts';
import { outboxMailer, smtpMailer } from '../adapters/mailer.ts';
import { Outbound } from '../adapters/outbound.ts';
import { Viator } from '../adapters/viator/viator.ts';
import { Bus } from '../db/bus.ts';
import type { Db } from '../db/schema.ts';
import { accessCodeRoutes } from '../features/access-codes/routes.ts';
import { alertRoutes } from '../features/alerts/routes.ts';
import { identify } from '../features/auth/identify.ts';
import { authRoutes } from '../features/auth/routes.ts';
import { calendarRoutes } from '../features/calendars/routes.ts';
import { chatRoutes } from '../features/chat/routes.ts';
import type { Context } from '../features/context.ts';
import { dashboardRoutes } from '../features/dashboard/routes.ts';
import { essentialRoutes } from '../features/essentials/routes.ts';
import { faqRoutes } from '../features/faqs/routes.ts';
import { sharedFaqRoutes } from '../features/faqs/shared-routes.ts';
import { guestRoutes } from '../features/guests/routes.ts';
import { importRoutes } from '../features/imports/routes.ts';
import { inboxRoutes } from '../features/inbox/routes.ts';
import { invitationRoutes } from '../features/invitations/routes.ts';
import { JobRunner } from '../features/jobs/runner.ts';
import { Library } from '../features/knowledge/library.ts';
import { languageModelRoutes } from '../features/language-model/routes.ts';
import { learningRoutes } from '../features/learning/routes.ts';
import { registerPages } from '../features/pages/routes.ts';
import { propertyRoutes } from '../features/properties/routes.ts';
import { requestRoutes } from '../features/requests/routes.ts';
import { stayRoutes } from '../features/stays/routes.ts';
import { systemRoutes } from '../features/system/routes.ts';
import { tourRoutes } from '../features/tours/routes.ts';
import { userRoutes } from '../features/users/routes.ts';
import { sendError } from '../http/error-handler.ts';
import { registerGuards } from '../http/guards.ts';
import { acceptJsonBodies } from '../http/json-body.ts';
import { OpenStreams } from '../http/open-streams.ts';
import { createRouter } from '../http/router.ts';
import type { Config } from './config.ts';
import { JOB_HANDLERS } from './job-handlers.ts';

const FEATURES = [
  systemRoutes,
  authRoutes,
  userRoutes,
  propertyRoutes,
  faqRoutes,
  accessCodeRoutes,
  invitationRoutes,
  dashboardRoutes,
  guestRoutes,
  chatRoutes,
  tourRoutes,
  languageModelRoutes,
  inboxRoutes,
  learningRoutes,
  alertRoutes,
  requestRoutes,
  sharedFaqRoutes,
  essentialRoutes,
  stayRoutes,
  calendarRoutes,
  importRoutes,
];

interface Dependencies {
  config: Config;
  db: Db;
  /** Prints a line meant for the person who runs the server. */
  announce: (line: string) => void;
}

/** Assembles the server without listening or running jobs. Closing the app closes the model and the database. */
export async function createApp({
  config,
  db,
  announce,
}: Dependencies): Promise<{ app: FastifyInstance; context: Context; jobs: JobRunner }> {
  const { trustProxy } = config;
  const app = Fastify({
    // Request lines are below this level, which keeps short ids and tokens out of the log.
    logger: { level: 'warn' },
    trustProxy: typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : trustProxy,
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  acceptJsonBodies(app);
  await app.register(multipart);
  await registerGuards(app, config);

  const model = new EmbeddingModel(config, announce);
  const context: Context = {
    db,
    model,
    settings: config,
    bus: new Bus(db, config.databaseUrl),
    streams: new OpenStreams(),
    outbound: new Outbound({ allowed: config.outboundAllow }),
    log: app.log,
    llm: config.llm
      ? new LanguageModel({ ...config.llm, timeoutMs: config.llmTimeoutMs })
      : undefined,
    viator: config.viatorApiKey ? new Viator(config.viatorUrl, config.viatorApiKey) : undefined,
    library: new Library(db, model, (err) => app.log.error({ err }, 'FAQs were not embedded')),
    mailer: config.smtpUrl
      ? smtpMailer(config.smtpUrl, config.mailFrom)
      : outboxMailer(join(config.dataDir, 'outbox'), config.mailFrom, announce),
  };
  const jobs = new JobRunner(context, JOB_HANDLERS);
  await context.bus.listen();
  app.addHook('preClose', async () => context.streams.endAll());
  app.addHook('onClose', async () => {
    await jobs.stop();
    await context.bus.close();
    await context.outbound.close();
    await model.close();
    await db.destroy();
  });

  const route = createRouter(app, (token) => identify(db, token));
  for (const register of FEATURES) register(route, context);
  await registerPages(app);
  return { app, context, jobs };
}
