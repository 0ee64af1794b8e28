import { ERROR_STATUS, type ErrorBody } from '@porchlight/shared/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDeletedMeanwhile, outageOf } from '../db/errors.ts';
import { AppError } from '../domain/base/errors.ts';

const OUTAGES = {
  full: new AppError('STORAGE_FULL', "The server's disk is full, so this was not saved.", {
    retryAfterSeconds: 60,
  }),
  away: new AppError('DATABASE_UNAVAILABLE', 'The database cannot be reached right now.', {
    retryAfterSeconds: 2,
  }),
};

function explain(error: FastifyError, request: FastifyRequest): AppError {
  if (error instanceof AppError) return error;
  if (error.statusCode === 413) {
    const limit = request.routeOptions.bodyLimit;
    return new AppError('TOO_LARGE', `The request body is over the limit of ${limit} bytes.`);
  }
  if (error.statusCode === 415) {
    return new AppError('UNSUPPORTED_MEDIA_TYPE', 'Send the body as application/json.');
  }
  if (error.code === 'FST_ERR_CTP_INVALID_JSON_BODY') {
    return new AppError('MALFORMED_JSON', 'The request body is not valid JSON.');
  }
  if (error.statusCode && error.statusCode < 500) {
    return new AppError('INVALID_INPUT', error.message);
  }
  if (isDeletedMeanwhile(error)) return new AppError('NOT_FOUND', 'This was deleted meanwhile.');
  const outage = outageOf(error);
  if (outage) {
    request.log.error({ cause: error.code ?? error.message }, OUTAGES[outage].message);
    return OUTAGES[outage];
  }
  request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  return new AppError('SERVER_ERROR', `Something went wrong on the server (${request.id}).`);
}

/** The one place where an error becomes a status. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, details } = explain(error, request);
  const { retryAfterSeconds, ...told } = details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  const body: ErrorBody = { error: code, message, ...told, ...request.advice };
  reply.status(ERROR_STATUS[code]).type('application/json').send(body);
}
