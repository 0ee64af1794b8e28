import type { Cleaner } from '@porchlight/shared/contract';
import { nameOf } from '../../domain/accounts/present-user.ts';
import { notFound } from '../../domain/base/errors.ts';
import { deleteCleaner, listCleaners, saveCleaner } from '../../domain/cleaning/cleaners.ts';
import { instructionsAt, saveInstructions } from '../../domain/cleaning/instructions.ts';
import { listTurnovers, recordProgress } from '../../domain/cleaning/turnovers.ts';
import { authorize, propertyIdsFor, type UserActor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';

export const cleaningRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (
  route,
  { db, write, publicUrl },
) => {
  async function show(user: UserActor, id: string): Promise<Cleaner> {
    const cleaner = (await listCleaners(db, publicUrl, user)).find(({ _id }) => _id === id);
    if (!cleaner) throw notFound('cleaner');
    return cleaner;
  }

  route('GET /api/cleaners', ({ caller }) => listCleaners(db, publicUrl, caller));

  route('POST /api/cleaners', async ({ caller, body }) =>
    show(caller, await write((tx) => saveCleaner(tx, caller, body))),
  );

  route('PUT /api/cleaners/:id', async ({ caller, params, body }) =>
    show(caller, await write((tx) => saveCleaner(tx, caller, body, params.id))),
  );

  route('DELETE /api/cleaners/:id', ({ caller, params }) =>
    write((tx) => deleteCleaner(tx, caller, params.id)),
  );

  route('GET /api/cleaning/:propertyId', async ({ caller, params }) =>
    instructionsAt(db, (await authorize(db, caller, 'cleaning:read', params.propertyId)).id),
  );

  route('POST /api/cleaning', ({ caller, body: { propertyIds, ...instructions } }) =>
    write(async (tx) => {
      for (const id of [...new Set(propertyIds)].sort()) {
        await authorize(tx, caller, 'cleaning:write', id);
        await saveInstructions(tx, id, instructions);
      }
    }),
  );

  route('GET /api/turnovers', ({ caller }) =>
    listTurnovers(db, propertyIdsFor(db, caller, 'cleaning:read')),
  );

  route('PUT /api/turnovers/:id', ({ caller, params, body }) =>
    write((tx) =>
      recordProgress(
        tx,
        propertyIdsFor(tx, caller, 'cleaning:write'),
        params.id,
        nameOf(caller.user),
        body,
      ),
    ),
  );
};
