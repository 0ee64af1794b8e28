import { randomUUID } from 'node:crypto';
import { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';

/** Nothing of a request's address, headers or body is logged: any of them may hold a code. */
export function logOptions(level: string): FastifyServerOptions {
  return {
    genReqId: () => randomUUID(),
    logController: new LogController({ disableRequestLogging: true }),
    logger: {
      level,
      serializers: {
        req: ({ method }) => ({ method }),
        // A driver's error also carries the row that it was given.
        err: ({ name, code, message, stack = '' }) => ({ type: name, code, message, stack }),
      },
    },
  };
}

export interface Served {
  method: string;
  /** The pattern, such as `/api/faq/:propertyId`. */
  route: string;
  status: number;
  ms: number;
}

export function logRequests(app: FastifyInstance, onServed: (served: Served) => void): void {
  app.addHook('onRequest', async (request, reply) => void reply.header('x-request-id', request.id));
  app.addHook('onResponse', async ({ method, routeOptions, log }, { statusCode, elapsedTime }) => {
    const served = {
      method,
      route: routeOptions.url ?? 'other',
      status: statusCode,
      ms: Number(elapsedTime.toFixed(1)),
    };
    log.info(served, 'request');
    onServed(served);
  });
}
