import { type ImportedProperty, importedProperty } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import type { Row } from '../../db/schema.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError } from '../../domain/base/errors.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { toE164 } from '../../domain/properties/phone.ts';
import { createProperty } from '../../domain/properties/properties.ts';
import { addCalendar } from '../../domain/stays/calendars.ts';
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
  tx: Tx,
  owner: Row<'users'>,
  { facts, calendarUrls, ...input }: ImportedProperty,
): Promise<string> {
  const property = await createProperty(tx, owner, input);
  const sent = Object.entries(facts).map(([name, value]) => [name, { value }]);
  await saveEssentials(tx, property.id, { facts: Object.fromEntries(sent) });
  for (const url of calendarUrls) await addCalendar(tx, property, url);
  tx.record({ type: 'property.imported', propertyId: property.id });
  return property.id;
}

export async function importProperties(
  tx: Tx,
  owner: Row<'users'>,
  properties: ImportedProperty[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const property of properties) {
    const id = await importOne(tx, owner, property).catch((error: unknown) => {
      throw error instanceof AppError
        ? new AppError(error.code, `${property.name}: ${error.message}`)
        : error;
    });
    ids.push(id);
  }
  return ids;
}
