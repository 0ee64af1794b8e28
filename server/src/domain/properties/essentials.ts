import type { Essentials, EssentialsInput } from '@porchlight/shared/contract';
import { FACT_DEFAULTS, FACT_NAMES, type Facts } from '@porchlight/shared/rules/facts';
import { toJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import type { Tx } from '../base/changes.ts';
import { factsOf, lockProperty } from './properties.ts';

export function presentEssentials(property: Row<'properties'>): Essentials {
  return { ...property, facts: factsOf(property), platformSafe: property.platformSafe === 1 };
}

function mergeFacts(stored: Facts, sent: EssentialsInput['facts'] = {}): Facts {
  const merged: Facts = {};
  for (const name of FACT_NAMES) {
    const value = (sent[name] ?? stored[name])?.value;
    const visibility = sent[name]?.visibility ?? stored[name]?.visibility ?? FACT_DEFAULTS[name];
    if (value) merged[name] = { value, visibility: name === 'doorCode' ? 'stay' : visibility };
  }
  return merged;
}

export async function saveEssentials(
  tx: Tx,
  propertyId: string,
  { facts, platformSafe, ...settings }: EssentialsInput,
): Promise<Row<'properties'>> {
  const before = await lockProperty(tx, propertyId, 'factsVersion');
  tx.record({ type: 'property.updated', propertyId });
  return tx
    .updateTable('properties')
    .set({
      ...settings,
      facts: toJson(mergeFacts(factsOf(before), facts)),
      platformSafe: toFlag(platformSafe),
    })
    .where('id', '=', propertyId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
