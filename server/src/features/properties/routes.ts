import { eraseThreadsAt } from '../../domain/conversations/erase.ts';
import { copySections } from '../../domain/knowledge/faq-sections.ts';
import { copyFaqs } from '../../domain/knowledge/faq-store.ts';
import { copyOffers } from '../../domain/knowledge/offers.ts';
import { essentialsToCopy } from '../../domain/knowledge/save-facts.ts';
import { copyTranslations } from '../../domain/knowledge/translation-store.ts';
import { listProperties, showProperty } from '../../domain/properties/list-properties.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { toE164 } from '../../domain/properties/phone.ts';
import {
  copyProperty,
  createProperty,
  deleteProperty,
  updateProperty,
} from '../../domain/properties/properties.ts';
import type { Routes, Uses } from '../services.ts';

export const propertyRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/property/user/current', async ({ caller }) => {
    const all = await listProperties(db, caller);
    return {
      owned: all.filter(({ owner }) => owner._id === caller.id),
      managed: all.filter(({ owner }) => owner._id !== caller.id),
    };
  });

  route('GET /api/phone', async ({ query }) => ({
    dialled: toE164(query.number, query.country ?? null),
  }));

  route('GET /api/property/:id', ({ caller, params }) => showProperty(db, caller, params.id));

  route('POST /api/property', async ({ caller, body }) => {
    const { id } = await createProperty(db, caller.user, body);
    return showProperty(db, caller, id);
  });

  route('PUT /api/property/:id', async ({ caller, params, body }) => {
    const property = await authorize(db, caller, 'property:write', params.id);
    await write((tx) => updateProperty(tx, property, body));
    return showProperty(db, caller, params.id);
  });

  route('POST /api/property/:id/duplicate', async ({ caller, params, body }) => {
    const source = await authorize(db, caller, 'property:write', params.id);
    return write(async (tx) => {
      const propertyId = await copyProperty(
        tx,
        caller.user,
        source,
        body,
        await essentialsToCopy(tx, source),
      );
      await copyFaqs(tx, source, { propertyId, editor: caller.user });
      await copySections(tx, source.id, propertyId);
      await copyOffers(tx, source.id, propertyId);
      await copyTranslations(tx, source.id, propertyId);
      return showProperty(tx, caller, propertyId);
    });
  });

  route('DELETE /api/property/:id', async ({ caller, params }) => {
    const property = await authorize(db, caller, 'property:write', params.id);
    await eraseThreadsAt(db, [property.id]);
    await write((tx) => deleteProperty(tx, property));
  });
};
