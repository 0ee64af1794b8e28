import type { AccessCode, AccessCodeInput, AccessType } from '@porchlight/shared/contract';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId, randomReadable } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { lockProperty } from '../properties/properties.ts';
import { resolveExpiry } from './expiry.ts';
import { stayOpenedBy } from './guests.ts';
import { hasConversation } from './phases.ts';

/** 79 bits: out of reach of guessing, and still a QR code that scans from across a hall. */
const SHORT_ID_LENGTH = 16;

export const guestUrl = (publicUrl: string, shortId: string): string =>
  `${publicUrl}/guest-chat/${shortId}`;

/** One that a host makes and lists. */
export type ListedCode = Row<'accessCodes'> & { type: AccessType };

export function presentAccessCode(code: ListedCode, publicUrl: string): AccessCode {
  const { id, propertyId, shortId, type } = code;
  return {
    ...code,
    _id: id,
    property: propertyId,
    origins: fromJson(code.origins),
    appearance: fromJson(code.appearance),
    url: guestUrl(publicUrl, shortId),
    cloudinaryUrl: type === 'qrcode' ? `${publicUrl}/api/qr-image/${shortId}` : undefined,
  };
}

export function createAccessCode(
  db: Db,
  property: Row<'properties'>,
  input: Omit<AccessCodeInput, 'propertyId'>,
  stayId?: string,
): Promise<ListedCode> {
  return db
    .insertInto('accessCodes')
    .values({
      id: newId(),
      propertyId: property.id,
      type: input.type,
      stayId,
      shortId: randomReadable(SHORT_ID_LENGTH),
      label: input.label ?? '',
      origins: toJson(input.type === 'embed' ? [...new Set(input.origins)] : []),
      appearance: input.appearance && toJson(input.appearance),
      createdAt: now(),
      expiresAt: resolveExpiry(input, property.timeZone),
    })
    .returningAll()
    .$narrowType<{ type: AccessType }>()
    .executeTakeFirstOrThrow();
}

export function updateEmbedCode(
  db: Db,
  actor: Actor,
  id: string,
  { origins, appearance }: Pick<AccessCodeInput, 'origins' | 'appearance'>,
): Promise<ListedCode> {
  return db
    .updateTable('accessCodes')
    .set({ origins: toJson([...new Set(origins)]), appearance: appearance && toJson(appearance) })
    .where((eb) => eb.and({ id, type: 'embed' }))
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'codes:write'))
    .returningAll()
    .$narrowType<{ type: 'embed' }>()
    .executeTakeFirstOrThrow(() => notFound('embed code'));
}

export async function deleteAccessCode(tx: Tx, actor: Actor, id: string): Promise<void> {
  const { propertyId } = await tx
    .deleteFrom('accessCodes')
    .where('stayId', 'is', null)
    .where('id', '=', id)
    .where('propertyId', 'in', propertyIdsFor(tx, actor, 'codes:write'))
    .returning('propertyId')
    .executeTakeFirstOrThrow(() => notFound('access code'));
  tx.record({ type: 'access.revoked', propertyId });
}

/** A stay's own link belongs to the stay, and is not among these. Nor is the arrival link. */
export function listAccessCodes(db: Db, propertyId: string): Promise<ListedCode[]> {
  return db
    .selectFrom('accessCodes')
    .selectAll()
    .where('propertyId', '=', propertyId)
    .where('stayId', 'is', null)
    .where('type', '!=', 'arrival')
    .orderBy('id', 'desc')
    .$narrowType<{ type: AccessType }>()
    .execute();
}

/** The code for a property's signs. At first it is the oldest that never expires, which may be printed already. */
export async function permanentCode(
  tx: Tx,
  propertyId: string,
  label?: string,
): Promise<ListedCode> {
  const property = await lockProperty(tx, propertyId);
  const codes = await listAccessCodes(tx, propertyId);
  const marked = codes.find(({ isPermanent }) => isPermanent);
  if (marked) return marked;
  const code =
    codes.findLast(({ type, expiresAt }) => type === 'qrcode' && !expiresAt) ??
    (await createAccessCode(tx, property, { type: 'qrcode', label }));
  await tx.updateTable('accessCodes').set({ isPermanent: 1 }).where('id', '=', code.id).execute();
  return code;
}

/** The one link that a booking platform's own message can give to every guest of a property. */
export async function arrivalCode(db: Db, propertyId: string): Promise<Row<'accessCodes'>> {
  const identity = { propertyId, type: 'arrival' } as const;
  const blank = { label: '', origins: toJson([]), createdAt: now() };
  await db
    .insertInto('accessCodes')
    .values({ ...identity, ...blank, id: newId(), shortId: randomReadable(SHORT_ID_LENGTH) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db
    .selectFrom('accessCodes')
    .selectAll()
    .where((eb) => eb.and(identity))
    .executeTakeFirstOrThrow();
}

export async function stayUrl(db: Db, publicUrl: string, stayId: string): Promise<string> {
  const link = db.selectFrom('accessCodes').select('shortId').where('stayId', '=', stayId);
  return guestUrl(publicUrl, (await link.executeTakeFirstOrThrow()).shortId);
}

export function findAccessCode(db: Db, shortId: string): Promise<Row<'accessCodes'>> {
  return db
    .selectFrom('accessCodes')
    .selectAll()
    .where('shortId', '=', shortId)
    .executeTakeFirstOrThrow(() => notFound('access code'));
}

/** A stay's link expires at check-out, and then still opens the stay's conversation for a while. */
export async function findLiveAccessCode(db: Db, shortId: string): Promise<Row<'accessCodes'>> {
  const code = await findAccessCode(db, shortId);
  if (!code.expiresAt || code.expiresAt > now()) return code;
  const stay = await db
    .selectFrom('stays')
    .selectAll()
    .where('id', 'in', stayOpenedBy(db).where('id', '=', code.stayId ?? ''))
    .executeTakeFirst();
  if (stay && hasConversation(stay)) return code;
  const isStayOver = stay?.status === 'confirmed' || undefined;
  throw new AppError('ACCESS_EXPIRED', 'This access code has expired.', { isStayOver });
}
