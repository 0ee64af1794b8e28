import type { FaqInput } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { managedProperty } from '../properties/permissions.ts';
import { reviseFaqs } from './faq-store.ts';

export async function addFaq(
  tx: Db,
  userId: string,
  propertyIds: string[],
  faq: FaqInput,
): Promise<void> {
  for (const id of [...new Set(propertyIds)].sort()) {
    await managedProperty(tx, userId, id);
    await reviseFaqs(tx, id, (faqs) => [...faqs, faq]);
  }
}
