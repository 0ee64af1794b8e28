import type { Db, Row } from '../../db/schema.ts';
import { hasTrouble } from '../../domain/conversations/thread-state.ts';
import { type OwnedTemplate, templatesOf } from '../../domain/knowledge/templates.ts';
import { findProperty } from '../../domain/properties/properties.ts';
import { idsOfStay } from '../../domain/stays/guests.ts';
import type { Situation } from './plan.ts';

/** What a stay that was merged into this one has had counts as sent. */
export async function situationOf(
  db: Db,
  stay: Row<'stays'>,
  known?: { property: Row<'properties'>; templates: OwnedTemplate[] },
): Promise<Situation> {
  const property = known?.property ?? (await findProperty(db, stay.propertyId));
  const all = await db
    .selectFrom('sentMessages')
    .selectAll()
    .where('stayId', 'in', await idsOfStay(db, stay))
    .orderBy('sentAt')
    .execute();
  const best = (id: string) => {
    const alike = all.filter(({ templateId }) => templateId === id);
    return alike.find(({ address }) => address && address === stay.guestEmail) ?? alike[0];
  };
  return {
    stay,
    property,
    templates: known?.templates ?? (await templatesOf(db, property.ownerId)),
    sent: all.filter((row) => row === best(row.templateId)),
    hasTrouble: await hasTrouble(db, stay.id),
  };
}
