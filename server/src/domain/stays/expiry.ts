import type { AccessCodeInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { DateTime } from 'luxon';
import { AppError } from '../base/errors.ts';

/** When a new code ends, or null for never. A bare date lasts through that day at the property. */
export function resolveExpiry(
  { type, expiresAt }: Pick<AccessCodeInput, 'type' | 'expiresAt'>,
  timeZone: string | null,
): string | null {
  const zone = timeZone ?? 'UTC';
  const present = DateTime.now().setZone(zone);
  if (!expiresAt) {
    if (type !== 'link') return null;
    return present.plus({ days: LIMITS.linkDefaultDays }).toJSDate().toISOString();
  }

  const given = DateTime.fromISO(expiresAt, { zone });
  if (!given.isValid)
    throw new AppError('INVALID_INPUT', 'expiresAt: must be an ISO 8601 time or date');
  const end = expiresAt.includes('T') ? given : given.endOf('day');
  if (end <= present) throw new AppError('EXPIRY_IN_PAST', 'expiresAt: must be in the future.');
  const maxDays = type === 'link' ? LIMITS.linkMaxDays : 100 * 365;
  if (end > present.plus({ days: maxDays }).endOf('day')) {
    throw new AppError('EXPIRY_TOO_FAR', `expiresAt: at most ${maxDays} days ahead for a ${type}.`);
  }
  return end.toJSDate().toISOString();
}
