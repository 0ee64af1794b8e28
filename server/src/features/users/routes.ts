import type { Router } from '../../http/router.ts';
import { presentUser } from './present-user.ts';

export function userRoutes(route: Router): void {
  route('GET /api/users/profile', async ({ caller }) => presentUser(caller.user));
}
