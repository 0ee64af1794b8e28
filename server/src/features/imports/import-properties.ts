import type { ImportedProperty } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { lockAccount } from '../../domain/accounts/accounts.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError } from '../../domain/base/errors.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { createProperty, updateProperty } from '../../domain/properties/properties.ts';
import { addCalendar } from '../../domain/stays/calendars.ts';
import { BLANK, type Home, knownHomes, locatedAt, named } from './known-homes.ts';

type Fields = Omit<ImportedProperty, '_id' | 'facts' | 'details' | 'calendarUrls'>;

/** A blank cell erases nothing. */
async function update(tx: Tx, home: Row<'properties'>, fields: Fields): Promise<string> {
  const { name, propertyType, location } = home;
  const filled = Object.entries(fields).filter(([, it]) => (it ?? '') !== '' && it !== BLANK);
  await updateProperty(tx, home, { name, propertyType, location, ...Object.fromEntries(filled) });
  return home.id;
}

async function importOne(
  tx: Tx,
  owner: SignedInUser,
  homes: Home[],
  { _id, facts, details, calendarUrls, ...fields }: ImportedProperty,
): Promise<string> {
  // So that the same import sent twice adds nothing.
  const [twin] = locatedAt(named(homes, fields.name), fields.location);
  const existingId = _id === undefined ? twin?.id : _id;
  const id = existingId
    ? await update(tx, await authorize(tx, owner, 'property:write', existingId), fields)
    : (await createProperty(tx, owner.user, fields)).id;
  const sent = Object.entries(facts).flatMap(([name, value]) => (value ? [[name, { value }]] : []));
  const set = Object.entries(details).filter(([, detail]) => detail);
  const property = await saveEssentials(tx, id, {
    facts: Object.fromEntries(sent),
    details: Object.fromEntries(set),
  });
  for (const url of calendarUrls) await addCalendar(tx, property, url);
  tx.record({ type: 'property.imported', propertyId: id });
  return id;
}

export async function importProperties(
  tx: Tx,
  owner: SignedInUser,
  properties: ImportedProperty[],
): Promise<string[]> {
  // A second import waits here, and then finds the first one's homes.
  await lockAccount(tx, owner.id);
  const homes = await knownHomes(tx, owner, 'property:write');
  const ids: string[] = [];
  for (const property of properties) {
    const id = await importOne(tx, owner, homes, property).catch((error: unknown) => {
      throw error instanceof AppError
        ? new AppError(error.code, `${property.name}: ${error.message}`)
        : error;
    });
    ids.push(id);
  }
  return ids;
}
