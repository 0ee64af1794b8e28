import type { Db } from '../../db/schema.ts';
import { notFound } from '../../domain/base/errors.ts';
import { resumeConversation } from '../../domain/conversations/conversations.ts';
import { faqsFor } from '../../domain/knowledge/entries.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Caller } from '../../domain/stays/callers.ts';

async function faqsOpenTo(db: Db, caller: Caller, propertyId: string | undefined) {
  if (caller.kind === 'user') {
    return propertyId
      ? readFaqs(db, (await authorize(db, caller, 'knowledge:read', propertyId)).id)
      : [];
  }
  const conversation = await resumeConversation(db, caller, { propertyId });
  // The code's own clearance, which an ended stay's conversation does not lower.
  const reader = { ...conversation, clearance: caller.clearance };
  return faqsFor(await readFaqs(db, caller.propertyId), reader, 'chat');
}

/** A photo is as private as the FAQ that it is on. Knowing its id is not enough. */
export async function readFaqPhoto(
  db: Db,
  caller: Caller,
  id: string,
  propertyId: string | undefined,
): Promise<Uint8Array> {
  const isOnFaq = (await faqsOpenTo(db, caller, propertyId)).some(({ photoIds }) =>
    photoIds.includes(id),
  );
  const { image } = await db
    .selectFrom('faqPhotos')
    .select('image')
    .where('id', '=', id)
    .$if(!isOnFaq, (photo) => photo.where('uploaderId', '=', caller.id))
    .executeTakeFirstOrThrow(() => notFound('photo'));
  return image;
}
