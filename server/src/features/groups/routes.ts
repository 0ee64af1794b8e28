import { deleteGroup, listGroups, saveGroup } from '../../domain/properties/groups.ts';
import type { Routes, Uses } from '../services.ts';
import { inherit } from './inherit.ts';

export const groupRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/groups', ({ caller }) => listGroups(db, caller));

  route(
    'POST /api/groups',
    async ({ caller, body }) => (await write((tx) => saveGroup(tx, caller, body))).group,
  );

  route('PUT /api/groups/:id', ({ caller, params, body }) =>
    write(async (tx) => {
      const { group, ...move } = await saveGroup(tx, caller, body, params.id);
      await inherit(tx, caller, group._id, move);
      return group;
    }),
  );

  route('DELETE /api/groups/:id', ({ caller, params }) => deleteGroup(db, caller.id, params.id));
};
