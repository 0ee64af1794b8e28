import type { Db, Row } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { stayOpenedBy } from './guests.ts';

// The link that stops a stay's mails. Mailboxes call it by themselves, so it must not open the stay:
// its proof is a digest of the stay's own link.

const proofOf = (shortId: string) => digest(`stop mail ${shortId}`).slice(0, 32);

export const stopMailUrl = (publicUrl: string, stayId: string, stayUrl: string): string =>
  `${publicUrl}/stop-mail/${stayId}-${proofOf(stayUrl.split('/').at(-1) ?? '')}`;

export async function stayToStop(db: Db, token: string): Promise<Row<'stays'> | undefined> {
  const [, stayId = '', proof] = token.match(/^(\w+)-(\w+)$/) ?? [];
  const link = await db
    .selectFrom('accessCodes')
    .select('shortId')
    .where('stayId', '=', stayId)
    .executeTakeFirst();
  if (!link || proofOf(link.shortId) !== proof) return undefined;
  const opened = stayOpenedBy(db).where('id', '=', stayId);
  return db.selectFrom('stays').selectAll().where('id', 'in', opened).executeTakeFirst();
}
