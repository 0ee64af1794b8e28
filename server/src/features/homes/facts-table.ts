import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FactChange, Reply } from '@porchlight/shared/contract';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import type { Db } from '../../db/schema.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError } from '../../domain/base/errors.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { type Actor, authorize, propertiesFor } from '../../domain/properties/permissions.ts';
import { factsOf, lockProperty } from '../../domain/properties/properties.ts';

export async function listFacts(db: Db, actor: Actor): Promise<Reply<'GET /api/essentials'>> {
  return (await propertiesFor(db, actor, 'essentials:read')).map((home) => ({
    propertyId: home.id,
    facts: Object.fromEntries(
      Object.entries(factsOf(home)).map(([name, { value }]) => [name, value]),
    ),
  }));
}

/** Each fact keeps its visibility, unless it now holds a code. */
export async function changeFacts(tx: Tx, actor: Actor, changes: FactChange[]): Promise<void> {
  // In one order everywhere, so that two writers cannot deadlock.
  for (const { propertyId, facts, was } of changes.toSorted((a, b) =>
    a.propertyId.localeCompare(b.propertyId),
  )) {
    await authorize(tx, actor, 'essentials:write', propertyId);
    const home = await lockProperty(tx, propertyId);
    const stored = factsOf(home);
    const stale = FACT_NAMES.find((name) => {
      const value = stored[name]?.value ?? '';
      return (was[name] ?? value) !== value && facts[name] !== value;
    });
    if (stale)
      throw new AppError(
        'STALE_VERSION',
        `${stale} of ${home.name} was changed elsewhere. Fetch it again.`,
      );
    const sent = Object.entries(facts).map(([name, value]) => [name, { value }]);
    await saveEssentials(tx, propertyId, { facts: Object.fromEntries(sent) });
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
  }
}
