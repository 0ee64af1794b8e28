import type { Essentials, EssentialsInput } from '@porchlight/shared/contract';
import type { Facts } from '@porchlight/shared/rules/facts';
import { toJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import type { Tx } from '../base/changes.ts';
import { factsOf } from './properties.ts';

export function presentEssentials(property: Row<'properties'>): Essentials {
  return { ...property, facts: factsOf(property), platformSafe: property.platformSafe === 1 };
}

/** Stores facts as they are given. Who may see them is decided in `knowledge/save-facts.ts`. */
export async function writeEssentials(
  tx: Tx,
  propertyId: string,
  facts: Facts,
  { platformSafe, ...settings }: Omit<EssentialsInput, 'facts'>,
): Promise<Row<'properties'>> {
  tx.record({ type: 'property.updated', propertyId });
  return tx
    .updateTable('properties')
    .set({
      ...settings,
      facts: toJson(facts),
      platformSafe: toFlag(platformSafe),
    })
    .where('id', '=', propertyId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
