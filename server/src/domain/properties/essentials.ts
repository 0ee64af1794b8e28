import type { Details, Essentials, EssentialsInput } from '@porchlight/shared/contract';
import type { Facts } from '@porchlight/shared/rules/facts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import type { Tx } from '../base/changes.ts';
import { detailsOf, factsOf, leavingCountry } from './properties.ts';

const FORMER_CODES = 5;

/** The home's door code and those before it, the latest first. */
export const doorCodesOf = (
  property: Pick<Row<'properties'>, 'facts' | 'formerCodes'>,
): string[] => [
  ...[factsOf(property).doorCode?.value ?? []].flat(),
  ...fromJson(property.formerCodes),
];

export function presentEssentials(property: Row<'properties'>): Essentials {
  return {
    ...property,
    facts: factsOf(property),
    details: detailsOf(property),
    platformSafe: property.platformSafe === 1,
    wifiHidden: property.wifiHidden === 1,
    emergencyNumbers: fromJson(property.emergencyNumbers),
  };
}

/** Stores facts as they are given. Who may see them is decided in `knowledge/save-facts.ts`. */
export async function writeEssentials(
  tx: Tx,
  before: Row<'properties'>,
  { facts, details }: { facts: Facts; details: Details },
  {
    platformSafe,
    wifiHidden,
    emergencyNumbers,
    ...settings
  }: Omit<EssentialsInput, 'facts' | 'details'>,
): Promise<Row<'properties'>> {
  const propertyId = before.id;
  const formerCodes = [...new Set(doorCodesOf(before))].filter(
    (it) => it !== facts.doorCode?.value,
  );
  tx.record({ type: 'property.updated', propertyId });
  return tx
    .updateTable('properties')
    .set({
      ...settings,
      facts: toJson(facts),
      details: toJson(details),
      formerCodes: toJson(formerCodes.slice(0, FORMER_CODES)),
      platformSafe: toFlag(platformSafe),
      wifiHidden: toFlag(wifiHidden),
      ...(emergencyNumbers
        ? { emergencyNumbers: toJson(emergencyNumbers) }
        : leavingCountry(before.country, settings.country)),
    })
    .where('id', '=', propertyId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
