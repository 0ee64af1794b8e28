import type { FaqInput } from '@porchlight/shared/contract';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { reviseFaqs } from '../../domain/knowledge/faq-store.ts';
import { saveSharedFaq } from '../../domain/knowledge/shared-faqs.ts';
import { authorize, can } from '../../domain/properties/permissions.ts';

/** An owner's several properties share one FAQ. Any other property gets a copy of its own. */
export async function addFaq(
  tx: Tx,
  editor: SignedInUser,
  propertyIds: string[],
  faq: FaqInput,
): Promise<void> {
  const ids = [...new Set(propertyIds)].sort();
  const owned: string[] = [];
  for (const id of ids) {
    await authorize(tx, editor, 'knowledge:write', id);
    if (await can(tx, editor, 'shared:write', id)) owned.push(id);
  }
  const sharing = owned.length > 1 ? owned : [];
  if (sharing.length > 0) await saveSharedFaq(tx, editor, { ...faq, propertyIds: sharing });
  for (const propertyId of ids.filter((id) => !sharing.includes(id))) {
    await reviseFaqs(tx, { propertyId, editor: editor.user }, (faqs) => [...faqs, faq]);
  }
}
