import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { recentActivity } from './activity.ts';
import { exportQuestions } from './export-questions.ts';
import { countFigures, firstSteps, revenueOf } from './figures.ts';
import { readInsights } from './insights.ts';
import { periodOf } from './period.ts';

export function dashboardRoutes(route: Router, { db }: Context): void {
  route('GET /api/dashboard/stats', async ({ caller }) => {
    const revenue = await revenueOf(db, caller.id, 0);
    const currency = revenue[0]?.currency;
    return {
      ...(await countFigures(db, caller.id, 0, currency)),
      previous: await countFigures(db, caller.id, 1, currency),
      revenue,
      firstSteps: await firstSteps(db, caller.id),
    };
  });

  route('GET /api/dashboard/insights', async ({ caller, query }) =>
    readInsights(db, await periodOf(db, caller.id, query)),
  );

  route(
    'GET /api/dashboard/export',
    async ({ caller, query }) => exportQuestions(db, await periodOf(db, caller.id, query)),
    { perMinute: 10 },
  );

  route('GET /api/dashboard/activity', ({ caller }) => recentActivity(db, caller.id));
}
