import { Duty, saveRota } from '../../domain/properties/duty.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { peopleOf, removeManager } from '../../domain/properties/team.ts';
import type { Routes, Uses } from '../services.ts';
import { showTeam } from './show-team.ts';

export const teamRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/team', ({ caller }) => showTeam(db, caller.id));

  route('PUT /api/team/rota', async ({ caller, body }) => {
    await write((tx) => saveRota(tx, caller.id, body));
    return showTeam(db, caller.id);
  });

  route('DELETE /api/team/:userId', ({ caller, params }) =>
    write((tx) => removeManager(tx, params.userId, { ownerId: caller.id })),
  );

  route('GET /api/duty/:propertyId', async ({ caller, params }) => {
    const { id } = await authorize(db, caller, 'alerts:receive', params.propertyId);
    const duty = await Duty.at(db, id);
    const { onDuty, isQuiet, backAt } = duty.cover();
    return {
      alerted: await peopleOf(db, duty.alerted('duty')),
      isGap: duty.hasShifts && onDuty.length === 0,
      heldUntil: isQuiet && backAt ? new Date(backAt).toISOString() : null,
    };
  });
};
