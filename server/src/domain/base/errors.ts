import type { ErrorCode } from '@porchlight/shared/contract';

/** A refusal that the caller is told about, by its cause. Anything else thrown is a fault, and is logged. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: { retryAfterSeconds?: number; email?: string; isStayOver?: boolean } = {},
  ) {
    super(message);
  }
}

/** Someone else's thing gets the same reply as a missing one, so ids reveal nothing. */
export function notFound(what: string): AppError {
  return new AppError('NOT_FOUND', `No such ${what}.`);
}

export const tooMany = (most: number, what: string, code: ErrorCode = 'TOO_MANY'): AppError =>
  new AppError(code, `A property has at most ${most} ${what}.`);

export const accountFull = (most: number, what: string): AppError =>
  new AppError('TOO_MANY', `An account has at most ${most} ${what}.`);

export const noHomes = (): AppError =>
  new AppError(
    'INVALID_INPUT',
    'propertyIds: must name at least one property, or groupIds a group that has one',
  );
