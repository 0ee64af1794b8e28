import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { duplicateProperty } from './duplicate-property.ts';
import { createProperty, deleteProperty, updateProperty } from './edit-properties.ts';
import { listProperties, showProperty } from './list-properties.ts';
import { ownedProperty } from './permissions.ts';

export function propertyRoutes(route: Router, { db }: Context): void {
  route('GET /api/property/user/current', async ({ caller }) => {
    const all = await listProperties(db, caller.id);
    return {
      owned: all.filter(({ owner }) => owner._id === caller.id),
      managed: all.filter(({ owner }) => owner._id !== caller.id),
    };
  });

  route('GET /api/property/:id', ({ caller, params }) => showProperty(db, caller.id, params.id));

  route('POST /api/property', async ({ caller, body }) => {
    const { id } = await createProperty(db, caller.user, body);
    return showProperty(db, caller.id, id);
  });

  route('PUT /api/property/:id', async ({ caller, params, body }) => {
    await updateProperty(db, await ownedProperty(db, caller.id, params.id), body);
    return showProperty(db, caller.id, params.id);
  });

  route('POST /api/property/:id/duplicate', async ({ caller, params, body }) => {
    const source = await ownedProperty(db, caller.id, params.id);
    return showProperty(db, caller.id, await duplicateProperty(db, caller.user, source, body));
  });

  route('DELETE /api/property/:id', async ({ caller, params }) => {
    await deleteProperty(db, await ownedProperty(db, caller.id, params.id));
    return DONE;
  });
}
