import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Row } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { moveCleaner } from '../../domain/cleaning/cleaners.ts';
import { moveOffer } from '../../domain/knowledge/offers.ts';
import { moveSharedFaq } from '../../domain/knowledge/share-many.ts';
import { raiseVersions } from '../../domain/knowledge/shared-faqs.ts';
import { moveTemplate } from '../../domain/knowledge/templates.ts';
import { groupsOf, homesIn, type Move } from '../../domain/properties/groups.ts';
import { moveManager, peopleOf } from '../../domain/properties/team.ts';

type Mover = (tx: Tx, owner: SignedInUser, id: string, move: Move) => Promise<void>;

const MOVERS: Record<Row<'groupLinks'>['kind'], Mover | null> = {
  faq: moveSharedFaq,
  extra: (tx, _, id, move) => moveOffer(tx, 'extra', id, move),
  tour: (tx, _, id, move) => moveOffer(tx, 'tour', id, move),
  template: moveTemplate,
  cleaner: (tx, _, id, move) => moveCleaner(tx, id, move),
  async manager(tx, _, id, move) {
    // Their account may have been deleted.
    if ((await peopleOf(tx, [id])).length > 0) await moveManager(tx, id, move);
  },
  // Its groups are read when it is accepted.
  invitation: null,
};

/** Homes that join get all that the group has. Those that leave lose it, unless another of their groups has it too. */
export async function inherit(
  tx: Tx,
  owner: SignedInUser,
  groupId: string,
  { joined, left }: Move,
): Promise<void> {
  if (joined.length + left.length === 0) return;
  await raiseVersions(tx, [...joined, ...left]);
  const links = await tx
    .selectFrom('groupLinks')
    .selectAll()
    .where('groupId', '=', groupId)
    .orderBy('subjectId')
    .execute();
  for (const { kind, subjectId: id } of links) {
    const kept = await homesIn(tx, await groupsOf(tx, { ownerId: owner.id, kind, id }));
    await MOVERS[kind]?.(tx, owner, id, { joined, left: left.filter((it) => !kept.includes(it)) });
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
  }
}
