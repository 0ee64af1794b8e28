import type { FastifyInstance } from 'fastify';
import { issueSetupLink } from '../../features/auth/first-admin.ts';
import type { Services } from '../../features/services.ts';
import type { Config } from '../config.ts';
import { createApp } from '../create-app.ts';
import { adviceOn, checkFolders, explainListenFailure } from '../preflight.ts';
import { StartError } from '../start-error.ts';
import { connect } from './connect.ts';

/** Under the 30 seconds after which most supervisors kill. Unfinished jobs run again at the next start. */
const DRAIN_MS = 25_000;

function drain(app: FastifyInstance): void {
  setTimeout(() => process.exit(1), DRAIN_MS).unref();
  // A connection whose request finishes during the drain would otherwise idle until it times out.
  setInterval(() => app.server.closeIdleConnections(), 100).unref();
  app.close();
}

/** Serves until a signal, then finishes the requests and jobs under way. */
export async function startServer(
  config: Config,
  beforeListening?: (services: Services, app: FastifyInstance) => Promise<void>,
): Promise<void> {
  await checkFolders(config);
  const { app, services, jobs } = await createApp({
    config,
    db: await connect(config),
    announce: console.log,
  });
  await beforeListening?.(services, app);
  const setupLink = await issueSetupLink(services.db, config.publicUrl);

  await app.listen({ port: config.port, host: config.host }).catch(async (error: Error) => {
    await app.close();
    throw new StartError(explainListenFailure(error, config));
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => drain(app));
  await jobs.start();

  console.log(`Porchlight is running at ${config.publicUrl}`);
  for (const line of adviceOn(config)) console.log(`Note: ${line}`);
  if (setupLink)
    console.log(`Create the first admin (the link works once, for 24 hours):\n  ${setupLink}`);
  services.mailer
    .problem()
    .then((problem) => problem && console.log(`Note: check SMTP_URL. ${problem}`));
}

export const serve = (config: Config): Promise<void> => startServer(config);
