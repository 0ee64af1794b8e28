import type { ExpressionBuilder } from 'kysely';
import type { Db, Tables } from '../../db/schema.ts';
import { now } from '../../db/time.ts';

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
