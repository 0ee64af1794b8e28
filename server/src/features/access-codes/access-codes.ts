import type { AccessCode, AccessCodeInput } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId, randomReadable } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { resolveExpiry } from './expiry.ts';

/** 79 bits: out of reach of guessing, and still a QR code that scans from across a hall. */
const SHORT_ID_LENGTH = 16;

export function originsOf(code: Row<'accessCodes'>): string[] {
  return JSON.parse(code.origins) as string[];
}

export function presentAccessCode(code: Row<'accessCodes'>, publicUrl: string): AccessCode {
  const { id, propertyId, shortId, type } = code;
  return {
    ...code,
    _id: id,
    property: propertyId,
    origins: originsOf(code),
    appearance: code.appearance ? JSON.parse(code.appearance) : undefined,
    url: `${publicUrl}/guest-chat/${shortId}`,
    cloudinaryUrl: type === 'qrcode' ? `${publicUrl}/api/qr-image/${shortId}` : undefined,
  };
}

export function createAccessCode(
  db: Db,
  property: Row<'properties'>,
  input: Omit<AccessCodeInput, 'propertyId'>,
  stayId?: string,
): Promise<Row<'accessCodes'>> {
  return db
    .insertInto('accessCodes')
    .values({
      id: newId(),
      propertyId: property.id,
      type: input.type,
      stayId,
      shortId: randomReadable(SHORT_ID_LENGTH),
      label: input.label ?? '',
      origins: JSON.stringify(input.type === 'embed' ? [...new Set(input.origins)] : []),
      appearance: JSON.stringify(input.appearance),
      createdAt: now(),
      expiresAt: resolveExpiry(input, property.timeZone),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateEmbedCode(
  db: Db,
  userId: string,
  id: string,
  { origins, appearance }: Pick<AccessCodeInput, 'origins' | 'appearance'>,
): Promise<Row<'accessCodes'>> {
  return db
    .updateTable('accessCodes')
    .set({ origins: JSON.stringify([...new Set(origins)]), appearance: JSON.stringify(appearance) })
    .where((eb) => eb.and({ id, type: 'embed' }))
    .where('propertyId', 'in', propertyIdsOf(db, userId))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('embed code'));
}

/** A stay's own link belongs to the stay, and is not among these. */
export function listAccessCodes(db: Db, propertyId: string): Promise<Row<'accessCodes'>[]> {
  return db
    .selectFrom('accessCodes')
    .selectAll()
    .where('propertyId', '=', propertyId)
    .where('stayId', 'is', null)
    .orderBy('id', 'desc')
    .execute();
}

/** The oldest, so that signs printed before stay the same. */
export async function permanentCode(
  db: Db,
  property: Row<'properties'>,
  label?: string,
): Promise<Row<'accessCodes'>> {
  const codes = await listAccessCodes(db, property.id);
  return (
    codes.findLast(({ type, expiresAt }) => type === 'qrcode' && !expiresAt) ??
    createAccessCode(db, property, { type: 'qrcode', label })
  );
}

export function findAccessCode(db: Db, shortId: string): Promise<Row<'accessCodes'>> {
  return db
    .selectFrom('accessCodes')
    .selectAll()
    .where('shortId', '=', shortId)
    .executeTakeFirstOrThrow(() => notFound('access code'));
}

export async function findLiveAccessCode(db: Db, shortId: string): Promise<Row<'accessCodes'>> {
  const code = await findAccessCode(db, shortId);
  if (code.expiresAt && code.expiresAt <= now()) {
    throw new ApiError('ACCESS_EXPIRED', 'This access code has expired.');
  }
  return code;
}
