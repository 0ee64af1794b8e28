import type { Essentials, EssentialsInput } from '@porchlight/shared/contract';
import { FACT_DEFAULTS, FACT_NAMES, type Facts } from '@porchlight/shared/rules/facts';
import type { Db, Row } from '../../db/schema.ts';
import { lockProperty } from '../properties/lock-property.ts';
import { refreshWindows } from '../stays/windows.ts';
import { factsOf } from './facts.ts';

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
  tx: Db,
  propertyId: string,
  { facts, platformSafe, ...settings }: EssentialsInput,
): Promise<Row<'properties'>> {
  const before = await lockProperty(tx, propertyId, 'factsVersion');
  const property = await tx
    .updateTable('properties')
    .set({
      ...settings,
      facts: JSON.stringify(mergeFacts(factsOf(before), facts)),
      platformSafe: platformSafe === undefined ? undefined : platformSafe ? 1 : 0,
    })
    .where('id', '=', propertyId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await refreshWindows(tx, property);
  return property;
}
