import { type ImportedProperty, importedProperty } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import type { Db, Row } from '../../db/schema.ts';
import { ApiError } from '../../http/api-error.ts';
import { addCalendar } from '../calendars/calendars.ts';
import { saveEssentials } from '../essentials/essentials.ts';
import { enqueue } from '../jobs/queue.ts';
import { createProperty } from '../properties/edit-properties.ts';
import { toE164 } from '../properties/phone.ts';
import type { ImportNote } from './formats/problem.ts';
import type { PropertyRow } from './formats/read-property-sheet.ts';

const BLANK = '–';

/** The rows that could be saved as they are. Each of the others becomes a warning. */
export function proposeProperties(
  rows: PropertyRow[],
  existing: { name: string }[],
): { properties: ImportedProperty[]; warnings: ImportNote[] } {
  const names = new Set(existing.map(({ name }) => fold(name)));
  const properties: ImportedProperty[] = [];
  const warnings: ImportNote[] = [];
  for (const cells of rows) {
    const { row, name, location, contactPhone, country } = cells;
    const { data, error } = importedProperty.safeParse({
      propertyType: BLANK,
      location: BLANK,
      ...cells,
      facts: { ...cells, address: location },
    });
    const problems = (error?.issues ?? []).map(
      ({ path, message }) => `${path.join('.')} ${message}`,
    );
    if (contactPhone && !toE164(contactPhone, country ?? null)) {
      problems.push('contactPhone must be written with + and the country code');
    }
    if (!data || problems.length > 0) {
      warnings.push({ key: 'badRow', values: { row, problem: problems.join('; ') } });
      continue;
    }
    if (names.has(fold(name))) warnings.push({ key: 'nameTaken', values: { name } });
    names.add(fold(name));
    properties.push(data);
  }
  return { properties, warnings };
}

async function importOne(
  tx: Db,
  owner: Row<'users'>,
  { facts, calendarUrls, ...input }: ImportedProperty,
): Promise<string> {
  const property = await createProperty(tx, owner, input);
  const sent = Object.entries(facts).map(([name, value]) => [name, { value }]);
  await saveEssentials(tx, property.id, { facts: Object.fromEntries(sent) });
  for (const url of calendarUrls) {
    await enqueue(tx, 'sync-calendar', { calendarId: await addCalendar(tx, property, url) });
  }
  return property.id;
}

export function importProperties(
  db: Db,
  owner: Row<'users'>,
  properties: ImportedProperty[],
): Promise<string[]> {
  return db.transaction().execute(async (tx) => {
    const ids: string[] = [];
    for (const property of properties) {
      const id = await importOne(tx, owner, property).catch((error: unknown) => {
        throw error instanceof ApiError
          ? new ApiError(error.code, `${property.name}: ${error.message}`)
          : error;
      });
      ids.push(id);
    }
    return ids;
  });
}
