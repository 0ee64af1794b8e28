import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { recentActivity } from './activity.ts';
import { countFigures, firstSteps } from './figures.ts';

export function dashboardRoutes(route: Router, { db }: Context): void {
  route('GET /api/dashboard/stats', async ({ caller }) => ({
    ...(await countFigures(db, caller.id, 0)),
    previous: await countFigures(db, caller.id, 1),
    firstSteps: await firstSteps(db, caller.id),
  }));

  route('GET /api/dashboard/activity', ({ caller }) => recentActivity(db, caller.id));
}
