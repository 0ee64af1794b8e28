import type { ExpressionBuilder } from 'kysely';
import type { Db, Tables } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { dateAt, UTC } from '../properties/local-time.ts';
import type { PropertyIds } from '../properties/permissions.ts';

/** What only the host can settle about a stay, if anything, as a column of a query. */
export function questionAbout(eb: ExpressionBuilder<Tables, 'stays'>) {
  const isConfirmed = eb('stays.status', '=', 'confirmed');
  const clash = eb
    .selectFrom('stays as other')
    .select('other.id')
    .whereRef('other.propertyId', '=', 'stays.propertyId')
    .whereRef('other.id', '!=', 'stays.id')
    .where('other.status', '=', 'confirmed')
    .where('other.closesAt', '>', now())
    .whereRef('other.checkIn', '<', 'stays.checkOut')
    .whereRef('other.checkOut', '>', 'stays.checkIn');
  return eb
    .case()
    .when('stays.closesAt', '<=', now())
    .then(null)
    .when(isConfirmed.and('stays.missingSince', 'is not', null))
    .then('missing' as const)
    .when(eb('stays.status', '=', 'unconfirmed').and('stays.replacesId', 'is not', null))
    .then('replacement' as const)
    .when(isConfirmed.and(eb.exists(clash)))
    .then('clash' as const)
    .end();
}

/**
 * A subquery for the homes at which a stay may have a question. It spares comparing each stay with all
 * the others: where any two overlap, so do two that follow each other in the order of their ends.
 */
export function homesInQuestion(db: Db, homes: PropertyIds) {
  const coming = db
    .selectFrom('stays')
    .select('propertyId')
    .where('propertyId', 'in', homes)
    .where('checkOut', '>=', dateAt(UTC, -1));
  const inOrder = coming
    .select(({ fn }) => [
      'checkIn',
      fn
        .agg<string>('lag', ['checkOut'])
        .over((over) => over.partitionBy('propertyId').orderBy('checkOut'))
        .as('previousEnd'),
    ])
    .where('status', '=', 'confirmed');
  return coming
    .where((eb) => eb('missingSince', 'is not', null).or('replacesId', 'is not', null))
    .union(
      db
        .selectFrom(inOrder.as('inOrder'))
        .select('propertyId')
        .whereRef('previousEnd', '>', 'checkIn'),
    );
}

/** A property's stays that wait for the host's word, the soonest first. */
export async function questionsAt(db: Db, propertyId: string) {
  const stays = await db
    .selectFrom('stays')
    .select(['id', 'guestName', 'reference', 'checkIn', 'checkOut', 'opensAt', 'isHeld'])
    .select((eb) => questionAbout(eb).as('question'))
    .where('propertyId', '=', propertyId)
    .orderBy('checkIn')
    .execute();
  return stays.flatMap(({ question, ...stay }) => (question ? { ...stay, question } : []));
}
