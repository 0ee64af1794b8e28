import type { FastifyRequest } from 'fastify';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { AppError } from '../../domain/base/errors.ts';

/**
 * Keeps a code off sites that it was not made for. Origin can be forged outside a browser, so this
 * guards against mistakes only, and nothing secret rests on it.
 */
export function checkOrigin(
  request: FastifyRequest,
  code: Row<'accessCodes'>,
  publicUrl: string,
): void {
  const { origin } = request.headers;
  if (!origin) return;
  const isOurs =
    origin === publicUrl ||
    request.headers['sec-fetch-site'] === 'same-origin' ||
    origin.replace(/^https?:\/\//, '') === request.host;
  if (isOurs || fromJson(code.origins).includes(origin)) return;
  throw new AppError(
    'ORIGIN_NOT_ALLOWED',
    code.type === 'embed'
      ? `${origin} is not among this embed code's origins. Add it under "Add to my website".`
      : 'This is a guest code, which would show private answers to every visitor. Use an embed code from "Add to my website".',
  );
}
