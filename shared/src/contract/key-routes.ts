import { SCOPES, type Scope } from '../rules/scopes.ts';
import type { RouteKey } from './index.ts';

/** What each scope lets an API key call. Every scope includes `read`. A route that is not here takes no key. */
const KEY_ROUTES: Record<Scope, RouteKey[]> = {
  read: [
    'GET /api/property/user/current',
    'GET /api/property/:id',
    'GET /api/groups',
    'GET /api/homes',
    'GET /api/essentials',
    'GET /api/essentials/:propertyId',
    'GET /api/notices/:propertyId',
    'GET /api/faq/:propertyId',
    'GET /api/shared-faqs',
    'GET /api/stays',
    'GET /api/stays/today',
    'GET /api/stays/questions',
    'GET /api/stays/:id',
    'GET /api/stays/:id/welcome',
    'GET /api/calendars',
    'GET /api/turnovers',
  ],
  stays: [
    'POST /api/stays',
    'PUT /api/stays/:id',
    'PUT /api/stays/external/:externalId',
    'POST /api/stays/:id/merge',
    'POST /api/stays/confirm',
    'POST /api/stays/import',
    'PUT /api/turnovers/:id',
  ],
  knowledge: [
    'POST /api/faq',
    'POST /api/shared-faqs',
    'POST /api/shared-faqs/import',
    'PUT /api/shared-faqs/:id',
    'DELETE /api/shared-faqs/:id',
    'PUT /api/essentials/:propertyId',
    'POST /api/essentials/facts',
    'POST /api/essentials/details',
    'POST /api/notices',
    'DELETE /api/notices/:id',
  ],
  inbox: [
    'GET /api/inbox',
    'GET /api/inbox/counts',
    'GET /api/inbox/:id',
    'POST /api/inbox/:id/reply',
    'POST /api/inbox/:id/state',
    'POST /api/inbox/:id/notes',
    'PUT /api/inbox/:id/assignee',
    'GET /api/requests',
    'POST /api/requests/:id/decision',
    'POST /api/requests/:id/reopen',
    'GET /api/tasks',
    'POST /api/tasks',
    'PUT /api/tasks/:id',
    'POST /api/tasks/:id/tell',
  ],
};

/** The scope that an API key needs for a route, if any will do. */
export const scopeOf = (route: string): Scope | undefined =>
  SCOPES.find((scope) => KEY_ROUTES[scope].some((key) => key === route));
