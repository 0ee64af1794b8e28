import { extrasAt } from '../../domain/knowledge/extras.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { recentActivity } from './activity.ts';
import { exportQuestions } from './export-questions.ts';
import { countFigures, firstSteps, revenueOf } from './figures.ts';
import { readInsights } from './insights.ts';
import { periodOf } from './period.ts';

export const dashboardRoutes: Routes<Uses<'db'>> = (route, { db }) => {
  route('GET /api/dashboard/stats', async ({ caller }) => {
    const mine = propertyIdsFor(db, caller, 'insights:read');
    const revenue = await revenueOf(db, mine, 0);
    const currency = revenue[0]?.currency;
    return {
      ...(await countFigures(db, mine, 0, currency)),
      previous: await countFigures(db, mine, 1, currency),
      revenue,
      currency: currency ?? (await extrasAt(db, mine)).at(-1)?.price.currency ?? null,
      firstSteps: await firstSteps(db, mine),
    };
  });

  route('GET /api/dashboard/insights', async ({ caller, query }) =>
    readInsights(db, await periodOf(db, caller, 'insights:read', query)),
  );

  route('GET /api/dashboard/export', { perMinute: 10 }, async ({ caller, query }) =>
    exportQuestions(db, await periodOf(db, caller, 'inbox:read', query)),
  );

  route('GET /api/dashboard/activity', ({ caller }) => recentActivity(db, caller));
};
