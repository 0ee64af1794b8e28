import type { Routes, Uses } from '../services.ts';
import { changeFacts, listFacts } from './facts-table.ts';
import { listHomes } from './list-homes.ts';

export const homeRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/homes', ({ caller, query }) => listHomes(db, caller, query.propertyId));

  route('GET /api/essentials', ({ caller }) => listFacts(db, caller));

  route('POST /api/essentials/facts', { bodyLimit: 10 * 1024 * 1024 }, ({ caller, body }) =>
    write((tx) => changeFacts(tx, caller, body.changes)),
  );
};
