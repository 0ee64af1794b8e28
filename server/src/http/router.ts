import type { Readable } from 'node:stream';
import {
  type Contract,
  contract,
  type ErrorBody,
  type ParamNames,
  type Parsed,
  type Reply,
  type RouteKey,
  type RouteSpec,
  takesKey,
} from '@porchlight/shared/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { outageOf } from '../db/errors.ts';
import type { Db } from '../db/schema.ts';
import { AppError, notFound } from '../domain/base/errors.ts';
import { type Caller, identify } from '../domain/stays/callers.ts';
import { admit, type CallerFor, tokenOf } from './caller.ts';
import { respondOnce } from './idempotency.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
    /** The storage failure that kept its caller from being looked up. */
    outage: Error | null;
    /** What the route adds to the refusal, when storage has failed. */
    advice: Advice | null;
  }
}

interface Call<K extends RouteKey> {
  params: Record<ParamNames<K>, string>;
  query: Parsed<K, 'query'>;
  body: Parsed<K, 'body'>;
  caller: CallerFor[Contract[K]['access']];
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A handler returns nothing if it takes the response over for a stream, or has only success to report. */
type Result<K extends RouteKey> = Contract[K]['response'] extends 'text/event-stream'
  ? Promise<undefined>
  : Contract[K]['response'] extends string
    ? Promise<Uint8Array | Readable>
    : keyof Reply<K> extends keyof typeof DONE
      ? Promise<void>
      : Promise<Reply<K>>;

export type Advice = Partial<Pick<ErrorBody, 'message' | 'emergencyCalls'>>;

interface RouteOptions<K extends RouteKey> {
  /** Calls a minute for each caller, or for each address when there is no token. */
  perMinute?: number;
  bodyLimit?: number;
  /** For a caller who must be told more than that storage has failed. Who they are is not known. */
  adviseOnOutage?: (body: Parsed<K, 'body'>) => Advice | Promise<Advice>;
}

type Handler<K extends RouteKey> = (call: Call<K>) => Result<K>;

export interface Router {
  <K extends RouteKey>(key: K, handler: Handler<K>): void;
  <K extends RouteKey>(key: K, options: RouteOptions<K>, handler: Handler<K>): void;
}

const DONE = { success: true } as const;

const DEFAULT_PER_MINUTE = 600;

function parse(schema: z.ZodType | undefined, value: unknown, part: string): unknown {
  const result = schema?.safeParse(value);
  if (!result || result.success) return result?.data;
  const problems = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.') || part}: ${message}`);
  throw new AppError('INVALID_INPUT', problems.join('; '));
}

/** Binds handlers to the contract: access is checked before the body is read, then the input. */
export function createRouter(app: FastifyInstance, db: Db): Router {
  for (const field of ['caller', 'outage', 'advice']) app.decorateRequest(field, null);

  return <K extends RouteKey>(key: K, ...rest: [Handler<K>] | [RouteOptions<K>, Handler<K>]) => {
    const [{ perMinute = DEFAULT_PER_MINUTE, bodyLimit, adviseOnOutage }, handler] =
      rest.length === 1 ? [{}, rest[0]] : rest;
    const spec: RouteSpec = contract[key];
    const [method = '', url = ''] = key.split(' ');
    app.route<{ Params: Record<string, string> }>({
      method,
      url,
      bodyLimit,
      config: { rateLimit: { max: perMinute } },
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        const token = tokenOf(request);
        if (!token || spec.access === 'public') return;
        request.caller = await identify(db, token).catch((error: Error) => {
          if (!adviseOnOutage || !outageOf(error)) throw error;
          request.outage = error;
          return null;
        });
      },
      async preParsing(request) {
        if (!request.outage) admit(request.caller, key, spec.access);
      },
      async handler(request, reply) {
        const { params, caller } = request;
        if (Object.values(params).some((value) => value.includes('\0'))) throw notFound('id');
        const query = parse(spec.query, request.query, 'query');
        const body = parse(spec.body, request.body, 'body');
        const call = { params, query, body, caller, request, reply } as Call<K>;
        async function respond(): Promise<unknown> {
          const result = await handler(call);
          if (reply.sent) return reply;
          if (typeof spec.response === 'string') return reply.type(spec.response).send(result);
          // Parsing drops every field that the contract does not name, so a row cannot leak.
          return spec.response.parse(result ?? DONE);
        }
        try {
          if (request.outage) throw request.outage;
          return await (takesKey(key, spec) ? respondOnce(db, request, reply, respond) : respond());
        } catch (error) {
          if (adviseOnOutage && outageOf(error as Error))
            request.advice = await adviseOnOutage(call.body);
          throw error;
        }
      },
    });
  };
}
