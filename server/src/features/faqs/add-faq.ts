import type { FaqInput } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { managedProperty } from '../properties/permissions.ts';
import { reviseFaqs } from './faq-store.ts';
import { saveSharedFaq } from './shared-faqs.ts';

/** An owner's several properties share one FAQ. Any other property gets a copy of its own. */
export async function addFaq(
  tx: Db,
  editor: Row<'users'>,
  propertyIds: string[],
  faq: FaqInput,
): Promise<void> {
  const ids = [...new Set(propertyIds)].sort();
  const owned: string[] = [];
  for (const id of ids) {
    if ((await managedProperty(tx, editor.id, id)).ownerId === editor.id) owned.push(id);
  }
  const sharing = owned.length > 1 ? owned : [];
  if (sharing.length > 0) await saveSharedFaq(tx, editor, { ...faq, propertyIds: sharing });
  for (const propertyId of ids.filter((id) => !sharing.includes(id))) {
    await reviseFaqs(tx, { propertyId, editor }, (faqs) => [...faqs, faq]);
  }
}
