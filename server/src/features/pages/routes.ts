import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { DIST } from '../../adapters/package-root.ts';
import { notFound } from '../../domain/base/errors.ts';
import { findCleanerBy } from '../../domain/cleaning/cleaners.ts';
import type { Uses } from '../services.ts';
import { registerGuestPages } from './guest-routes.ts';

const PUBLIC_DIR = join(DIST, 'public');
/** Files named by their content's hash. */
const IMMUTABLE = /[\\/](assets|widget)[\\/][^\\/]+-[\w-]{8}\.[^\\/]+$/;
/** Calls and files. Any other address is one of the console's screens. */
const NOT_A_SCREEN = /^\/(api|ai)(\/|\?|$)|^[^?]*\./;

/** With it, a cleaner who adds their link to the home screen would get the console's login. */
const CONSOLE_MANIFEST = /<link rel="manifest"[^>]*>/;

/** Serves the built console, the widget and the guest page. */
export async function registerPages(
  app: FastifyInstance,
  services: Uses<'db' | 'write'>,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: PUBLIC_DIR,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader('vary', 'accept-encoding');
      response.setHeader(
        'cache-control',
        IMMUTABLE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  await app.register(async (scope) => registerGuestPages(scope, services, PUBLIC_DIR));

  // The page says in the cleaner's language that a link has ended. The status says it to all others.
  app.get<{ Params: { token: string } }>(
    '/clean/:token',
    { config: { rateLimit: { max: 120 } } },
    async ({ params }, reply) => {
      const page = await readFile(join(PUBLIC_DIR, 'index.html'), 'utf8');
      const cleaner = await findCleanerBy(services.db, 'token', params.token.replaceAll('\0', ''));
      return reply
        .status(cleaner ? 200 : 404)
        .type('text/html; charset=utf-8')
        .headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
        .send(page.replace(CONSOLE_MANIFEST, ''));
    },
  );

  app.get('/favicon.ico', (_, reply) => reply.sendFile('favicon.svg'));

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    if (!['GET', 'HEAD'].includes(method) || NOT_A_SCREEN.test(url)) throw notFound('route');
    return reply.sendFile('index.html');
  });
}
