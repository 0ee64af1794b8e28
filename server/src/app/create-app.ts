import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance } from 'fastify';
import { Bus } from '../db/bus.ts';
import { JobRunner } from '../domain/base/job-runner.ts';
import { accessCodeRoutes } from '../features/access-codes/routes.ts';
import { alertRoutes } from '../features/alerts/routes.ts';
import { authRoutes } from '../features/auth/routes.ts';
import { calendarRoutes } from '../features/calendars/routes.ts';
import { chatRoutes } from '../features/chat/routes.ts';
import { cleanerPageRoutes } from '../features/cleaner-page/routes.ts';
import { cleaningRoutes } from '../features/cleaning/routes.ts';
import { dashboardRoutes } from '../features/dashboard/routes.ts';
import { essentialRoutes } from '../features/essentials/routes.ts';
import { faqRoutes } from '../features/faqs/routes.ts';
import { sharedFaqRoutes } from '../features/faqs/shared-routes.ts';
import { groupRoutes } from '../features/groups/routes.ts';
import { guestPageRoutes } from '../features/guest-page/routes.ts';
import { guestRoutes } from '../features/guests/routes.ts';
import { homeRoutes } from '../features/homes/routes.ts';
import { importRoutes } from '../features/imports/routes.ts';
import { inboxRoutes } from '../features/inbox/routes.ts';
import { inboxTeamRoutes } from '../features/inbox/team-routes.ts';
import { invitationRoutes } from '../features/invitations/routes.ts';
import { keyRoutes } from '../features/keys/routes.ts';
import { languageModelRoutes } from '../features/language-model/routes.ts';
import { learningRoutes } from '../features/learning/routes.ts';
import { liveRoutes } from '../features/live/routes.ts';
import { registerPages } from '../features/pages/routes.ts';
import { propertyRoutes } from '../features/properties/routes.ts';
import { requestRoutes } from '../features/requests/routes.ts';
import { secretRoutes } from '../features/secrets/routes.ts';
import type { Services } from '../features/services.ts';
import { stayRoutes } from '../features/stays/routes.ts';
import { Metrics } from '../features/system/metrics.ts';
import { systemRoutes } from '../features/system/routes.ts';
import { taskRoutes } from '../features/tasks/routes.ts';
import { teamRoutes } from '../features/team/routes.ts';
import { timedMessageRoutes } from '../features/timed-messages/routes.ts';
import { todayRoutes } from '../features/today/routes.ts';
import { tourRoutes } from '../features/tours/routes.ts';
import { translationRoutes } from '../features/translation/routes.ts';
import { twoStepRoutes } from '../features/two-step/routes.ts';
import { userRoutes } from '../features/users/routes.ts';
import { webhookRoutes } from '../features/webhooks/routes.ts';
import { sendError } from '../http/error-handler.ts';
import { registerGuards } from '../http/guards.ts';
import { acceptJsonBodies } from '../http/json-body.ts';
import { logOptions, logRequests } from '../http/request-log.ts';
import { createRouter } from '../http/router.ts';
import { assembleServices, type Dependencies } from './assemble-services.ts';
import { jobHandlers } from './job-handlers.ts';
import { warmInBackground } from './warm-up.ts';

const FEATURES = [
  authRoutes,
  twoStepRoutes,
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
  liveRoutes,
  learningRoutes,
  alertRoutes,
  requestRoutes,
  sharedFaqRoutes,
  essentialRoutes,
  stayRoutes,
  calendarRoutes,
  importRoutes,
  secretRoutes,
  translationRoutes,
  guestPageRoutes,
  timedMessageRoutes,
  todayRoutes,
  homeRoutes,
  groupRoutes,
  teamRoutes,
  inboxTeamRoutes,
  cleaningRoutes,
  cleanerPageRoutes,
  taskRoutes,
  keyRoutes,
  webhookRoutes,
];

/** Time for a slow phone to upload a photo, and no more for a connection that sends nothing. */
const REQUEST_TIMEOUT_MS = 5 * 60_000;

/** Assembles the server without listening or running jobs. Closing the app closes the models and the database. */
export async function createApp(
  dependencies: Dependencies,
): Promise<{ app: FastifyInstance; services: Services; jobs: JobRunner }> {
  const { config, db } = dependencies;
  const { trustProxy } = config;
  const app = Fastify({
    ...logOptions(config.logLevel),
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A request that arrives on an open connection during the drain is served too.
    return503OnClosing: false,
    trustProxy: typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : trustProxy,
    frameworkErrors: sendError,
  });
  const bus = new Bus(db, config.databaseUrl);
  const services = assembleServices(dependencies, bus, app.log);
  const metrics = config.metricsToken ? new Metrics(services, config.metricsToken) : undefined;
  logRequests(app, (served) => metrics?.observe(served));
  app.setErrorHandler(sendError);
  app.addHook('onError', async (_request, _reply, error) => services.storage.noteFailure(error));
  acceptJsonBodies(app);
  await app.register(multipart);
  await registerGuards(app, config);

  const jobs = new JobRunner(db, bus, app.log, jobHandlers(services));
  await bus.listen();
  const stopWatching = await services.clock.watch();
  const stopWarming = warmInBackground(services);
  app.addHook('preClose', async () => services.streams.endAll());
  app.addHook('onClose', async () => {
    stopWatching();
    await jobs.stop();
    const { outbound, workers, models } = services;
    await Promise.all([
      stopWarming(),
      ...[bus, outbound, workers, models].map((part) => part.close()),
    ]);
    await db.destroy();
  });

  const route = createRouter(app, db);
  systemRoutes(route, services, metrics);
  for (const register of FEATURES) register(route, services);
  await registerPages(app, services);
  return { app, services, jobs };
}
