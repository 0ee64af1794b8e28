import type { EssentialsInput } from '@porchlight/shared/contract';
import {
  FACT_DEFAULTS,
  FACT_NAMES,
  type FactName,
  type Facts,
} from '@porchlight/shared/rules/facts';
import type { Db, Row } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { writeEssentials } from '../properties/essentials.ts';
import { detailsOf, factsOf, lockProperty } from '../properties/properties.ts';
import { detailsToCopy, mergeDetails } from './merge-details.ts';
import { codesAt, holdsSecret, safeVisibility, type Wording } from './secrets.ts';

/** What each fact is about, since "20240101" is no door code under "Wi-Fi". */
const HEADINGS: Partial<Record<FactName, string>> = {
  access: 'Entry',
  doorCode: 'Door code',
  wifiName: 'Wi-Fi',
  wifiPassword: 'Wi-Fi',
};

export const factWording = (name: FactName, value: string): Wording => ({
  question: HEADINGS[name] ?? '',
  answer: value,
});

/** A fact that is sent without a visibility gets the safe one. */
export async function saveEssentials(
  tx: Tx,
  propertyId: string,
  { facts: sent = {}, details: sentDetails = {}, ...settings }: EssentialsInput,
): Promise<Row<'properties'>> {
  const property = await lockProperty(tx, propertyId, 'factsVersion');
  const stored = factsOf(property);
  const codes = await codesAt(tx, property);
  const facts: Facts = {};
  for (const name of FACT_NAMES) {
    const before = stored[name];
    const value = (sent[name] ?? before)?.value;
    if (!value) continue;
    const usual = before?.visibility ?? FACT_DEFAULTS[name];
    const earlier = before && factWording(name, before.value);
    const visibility =
      sent[name]?.visibility ?? safeVisibility(factWording(name, value), codes, usual, earlier);
    facts[name] = { value, visibility: name === 'doorCode' ? 'stay' : visibility };
  }
  const code = facts.doorCode?.value;
  if (code && code !== stored.doorCode?.value) tx.record({ type: 'code.stored', propertyId, code });
  const details = mergeDetails(detailsOf(property), sentDetails, codes);
  return writeEssentials(tx, property, { facts, details }, settings);
}

const WAY_THERE: FactName[] = ['address', 'directions', 'access', 'doorCode'];

/** The way into one home must not reach another's guests, so no fact about it is copied. */
export async function essentialsToCopy(db: Db, source: Row<'properties'>) {
  const codes = await codesAt(db, source);
  const facts = factsOf(source);
  for (const name of FACT_NAMES) {
    const { value = '', visibility } = facts[name] ?? {};
    const isSecret = visibility === 'stay' || holdsSecret(factWording(name, value), codes);
    if (isSecret || WAY_THERE.includes(name)) delete facts[name];
  }
  return { facts, details: detailsToCopy(detailsOf(source), codes) };
}
