import { createKey, listKeys, revokeKey } from '../../domain/accounts/api-keys.ts';
import type { Routes, Uses } from '../services.ts';

export const keyRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/keys', ({ caller }) => listKeys(db, caller.id));

  route('POST /api/keys', ({ caller, body }) => write((tx) => createKey(tx, caller.id, body)));

  route('DELETE /api/keys/:id', ({ caller, params }) => revokeKey(db, caller.id, params.id));
};
