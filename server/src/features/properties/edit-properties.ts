import type { PropertyInput } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import { deleteUnlinkedFaqs } from '../faqs/faq-rows.ts';
import { refreshWindows } from '../stays/windows.ts';
import { deleteUnlinkedTours } from '../tours/edit-tours.ts';
import { toE164 } from './phone.ts';

function toColumns(
  { contactPublic, contactPhone, ...rest }: PropertyInput,
  country: string | null,
) {
  const phone = contactPhone && toE164(contactPhone, country);
  if (phone === null) {
    throw new ApiError('INVALID_PHONE', 'contactPhone: write it with + and the country code.');
  }
  const flag: 0 | 1 = contactPublic ? 1 : 0;
  return {
    ...rest,
    contactPhone: phone,
    contactPublic: contactPublic === undefined ? undefined : flag,
  };
}

export async function createProperty(
  db: Db,
  owner: Row<'users'>,
  input: PropertyInput,
): Promise<Row<'properties'>> {
  if (!owner.canCreateProperties) {
    throw new ApiError('FORBIDDEN', 'This account manages properties by invitation only.');
  }
  return db
    .insertInto('properties')
    .values({
      ...toColumns(input, input.country ?? null),
      id: newId(),
      ownerId: owner.id,
      language: input.language ?? owner.language,
      createdAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateProperty(
  db: Db,
  property: Row<'properties'>,
  input: PropertyInput,
): Promise<void> {
  const columns = toColumns(input, input.country === undefined ? property.country : input.country);
  await db.transaction().execute(async (tx) => {
    const updated = await tx
      .updateTable('properties')
      .set(columns)
      .where('id', '=', property.id)
      .returningAll()
      .executeTakeFirst();
    if (updated) await refreshWindows(tx, updated);
  });
}

export async function deleteProperty(db: Db, property: Row<'properties'>): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.deleteFrom('properties').where('id', '=', property.id).execute();
    await deleteUnlinkedFaqs(tx, property.ownerId);
    await deleteUnlinkedTours(tx, property.ownerId);
  });
}
