import type { Extra, Offer } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';
import { type HomeReader, hideKnownCodes, mayLeave } from './gate.ts';
import { offersIn } from './in-language.ts';
import { describeOffer } from './offers.ts';

export async function extrasAt(db: Db, propertyIds: PropertyIds): Promise<Offer[]> {
  const links = db.selectFrom('propertyExtras').where('propertyId', 'in', propertyIds);
  const extras = db.selectFrom('extras').selectAll().where('id', 'in', links.select('extraId'));
  const rows = await extras.orderBy('id').execute();
  return rows.map(({ id, details }) => ({ ...fromJson(details), _id: id }));
}

/** Extras are for guests. A website's visitor is offered none. */
export async function extrasFor(
  db: Db,
  reader: HomeReader & { property: Row<'properties'> },
  language?: Language,
): Promise<Offer[]> {
  if (!mayLeave({ visibility: 'guest' }, reader, 'chat')) return [];
  const extras = await extrasAt(db, [reader.property.id]);
  return offersIn(db, language, 'extra', extras, (text) => hideKnownCodes(text, reader));
}

export async function listExtras(db: Db, actor: Actor): Promise<Extra[]> {
  const extras: Extra[] = [];
  for (const extra of await extrasAt(db, propertyIdsFor(db, actor, 'offers:read')))
    extras.push({ ...extra, ...(await describeOffer(db, actor, 'extra', extra._id)) });
  return extras;
}
