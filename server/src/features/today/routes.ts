import type { Routes, Uses } from '../services.ts';
import { readToday } from './read-today.ts';

export const todayRoutes: Routes<Uses<'db' | 'publicUrl'>> = (route, services) => {
  route('GET /api/today', ({ caller }) => readToday(services, caller));
};
