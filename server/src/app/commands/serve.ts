import type { FastifyInstance } from 'fastify';
import { issueSetupLink } from '../../features/auth/first-admin.ts';
import type { Context } from '../../features/context.ts';
import type { Config } from '../config.ts';
import { createApp } from '../create-app.ts';
import { StartError } from '../start-error.ts';
import { connect } from './connect.ts';

/** Serves until a signal, then finishes the requests under way. */
export async function serve(
  config: Config,
  beforeListening?: (context: Context, app: FastifyInstance) => Promise<void>,
): Promise<void> {
  const { app, context, jobs } = await createApp({
    config,
    db: await connect(config),
    announce: console.log,
  });
  await beforeListening?.(context, app);
  const setupLink = await issueSetupLink(context);

  await app.listen({ port: config.port, host: config.host }).catch(async (error: Error) => {
    await app.close();
    throw new StartError(`Cannot listen; choose another PORT or HOST. ${error.message}`);
  });
  await jobs.start();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => app.close());

  console.log(`Porchlight is running at ${config.publicUrl}`);
  if (setupLink)
    console.log(`Create the first admin (the link works once, for 24 hours):\n  ${setupLink}`);
}
