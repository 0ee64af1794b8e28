import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Parsed } from '@porchlight/shared/contract';
import type { Placement } from '../../db/tables/knowledge.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { assertOwnGroups, homesIn, type Move, setGroups } from '../properties/groups.ts';
import { authorize, propertiesFor } from '../properties/permissions.ts';
import { appendLinks, linkAtEnd } from './faq-links.ts';
import { writeFaqs } from './faq-rows.ts';
import { mergeList } from './merge-list.ts';
import { codesAt, holdsKnownCode } from './secrets.ts';
import { changeSharedFaq, raiseVersions, reviseSharedFaq, sharedFaqOf } from './shared-faqs.ts';

/** For a caller who has raised the versions of these homes. A deleted FAQ keeps its groups, since it may be restored. */
export async function moveSharedFaq(
  tx: Tx,
  owner: SignedInUser,
  faqId: string,
  { joined, left }: Move,
): Promise<void> {
  const author = { ownerId: owner.id, editor: owner.user };
  const earlier = await sharedFaqOf(tx, owner.id, faqId);
  if (!earlier) return;
  const placements: Placement[] = left.map((propertyId) => ({ propertyId, link: null }));
  const added = joined.filter((id) => !earlier.propertyIds.includes(id));
  for (const propertyId of added)
    placements.push({ propertyId, link: await linkAtEnd(tx, propertyId) });
  await changeSharedFaq(tx, author, { faqId, earlier, content: earlier, placements });

  // A home that it comes to may have one of its numbers for a code.
  const codes = await codesAt(tx, ...(await propertiesFor(tx, owner, 'shared:write', added)));
  if (earlier.visibility !== 'stay' && holdsKnownCode(earlier, codes))
    await reviseSharedFaq(tx, author, faqId, (faq) => ({ ...faq, visibility: 'stay' }));
}

export async function importSharedFaqs(
  tx: Tx,
  owner: SignedInUser,
  { questions, propertyIds, groupIds = [] }: Parsed<'POST /api/shared-faqs/import', 'body'>,
): Promise<void> {
  await lockAccount(tx, owner.id);
  await assertOwnGroups(tx, owner.id, groupIds);
  const ids = [...new Set([...propertyIds, ...(await homesIn(tx, groupIds))])];
  const homes = [];
  for (const id of ids) homes.push(await authorize(tx, owner, 'shared:write', id));
  await raiseVersions(tx, ids);

  const faqs = mergeList([], questions, await codesAt(tx, ...homes));
  await writeFaqs(tx, { ownerId: owner.id, shared: 1 }, faqs);
  for (const { _id: id } of faqs)
    await setGroups(tx, { ownerId: owner.id, kind: 'faq', id }, groupIds);
  for (const propertyId of ids) {
    await appendLinks(
      tx,
      propertyId,
      faqs.map(({ _id }) => _id),
    );
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
  }
}
