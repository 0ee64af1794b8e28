import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { AppError } from '../domain/base/errors.ts';

/** What a widget on a host's site loads and calls. The console's calls stay same-origin. */
const OPEN_TO_OTHER_SITES = /^\/(ai\/|widget|api\/tours\/|api\/auth\/(validate-)?guest-)/;

interface GuardSettings {
  publicUrl: string;
  rateLimits: boolean;
  viatorApiKey: string | undefined;
}

/** Security headers, cross-origin rules and rate limits. */
export async function registerGuards(app: FastifyInstance, settings: GuardSettings): Promise<void> {
  const secure = settings.publicUrl.startsWith('https:');
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Viator does not say which hosts its photos come from.
        imgSrc: [
          "'self'",
          settings.publicUrl,
          'data:',
          'blob:',
          ...(settings.viatorApiKey ? ['https:'] : []),
        ],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // Browsers complain of these on plain HTTP, which is how a phone on the same Wi-Fi connects.
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    strictTransportSecurity: secure && { includeSubDomains: false },
  });

  await app.register(cors, {
    delegator: async (request: FastifyRequest) => ({
      origin: OPEN_TO_OTHER_SITES.test(request.url) && '*',
      maxAge: 7200,
    }),
  });

  if (!settings.rateLimits) return;
  await app.register(rateLimit, {
    global: false,
    timeWindow: 60_000,
    keyGenerator: (request) => request.caller?.id ?? request.ip,
    errorResponseBuilder: (_, { max, ttl }) =>
      new AppError('RATE_LIMITED', `This call is limited to ${max} a minute.`, {
        retryAfterSeconds: Math.ceil(ttl / 1000),
      }),
  });
}
