import type { Look } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { recordForOwned } from '../accounts/accounts.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { lockProperty } from './properties.ts';

// A home's photo, and its owner's logo and colour.

type Home = Pick<Row<'properties'>, 'id' | 'ownerId'>;

/** A path, so that it loads under whichever name the server was reached by. */
export const pictureUrl = (id: string | null) => id && `/api/pictures/${id}`;

export async function lookOf(db: Db, { id, ownerId }: Home): Promise<Look> {
  const pictures = db.selectFrom('pictures').select('id');
  const { photoId, logoId, color } = await db
    .selectNoFrom([
      pictures.where('propertyId', '=', id).as('photoId'),
      pictures.where('ownerId', '=', ownerId).as('logoId'),
      db.selectFrom('brands').select('color').where('ownerId', '=', ownerId).as('color'),
    ])
    .executeTakeFirstOrThrow();

  return { photoUrl: pictureUrl(photoId), logoUrl: pictureUrl(logoId), color };
}

export async function readPicture(db: Db, id: string): Promise<Uint8Array> {
  const picture = db.selectFrom('pictures').select('image').where('id', '=', id);
  return (await picture.executeTakeFirstOrThrow(() => notFound('picture'))).image;
}

export async function readIcon(db: Db, ownerId: string): Promise<Uint8Array | undefined> {
  const logo = db.selectFrom('pictures').select('icon').where('ownerId', '=', ownerId);
  return (await logo.executeTakeFirst())?.icon ?? undefined;
}

type Picture = { image: Uint8Array; icon?: Uint8Array };

async function replacePicture(tx: Tx, of: 'propertyId' | 'ownerId', id: string, picture?: Picture) {
  if (!picture) return void (await tx.deleteFrom('pictures').where(of, '=', id).execute());
  const fresh = { ...picture, id: newId() };
  await tx
    .insertInto('pictures')
    .values({ ...fresh, [of]: id })
    .onConflict((conflict) => conflict.column(of).doUpdateSet(fresh))
    .execute();
}

export async function setPhoto(tx: Tx, propertyId: string, image?: Uint8Array): Promise<void> {
  await lockProperty(tx, propertyId);
  await replacePicture(tx, 'propertyId', propertyId, image && { image });
  tx.record({ type: 'property.updated', propertyId });
}

export async function setLogo(tx: Tx, ownerId: string, logo?: Picture): Promise<void> {
  await replacePicture(tx, 'ownerId', ownerId, logo);
  await recordForOwned(tx, ownerId, 'owner.updated');
}

export async function setColor(tx: Tx, ownerId: string, color: string | null): Promise<void> {
  await tx
    .insertInto('brands')
    .values({ ownerId, color })
    .onConflict((conflict) => conflict.column('ownerId').doUpdateSet({ color }))
    .execute();
  await recordForOwned(tx, ownerId, 'owner.updated');
}
