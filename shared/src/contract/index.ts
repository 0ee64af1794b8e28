import type { z } from 'zod';
import { accessCodeRoutes } from './access-codes.ts';
import { alertRoutes } from './alerts.ts';
import { assistantRoutes } from './assistant.ts';
import { authRoutes } from './auth.ts';
import { chatRoutes } from './chat.ts';
import { cleanerPageRoutes, cleaningRoutes } from './cleaning.ts';
import { collaborationRoutes } from './collaboration.ts';
import { dashboardRoutes } from './dashboard.ts';
import { essentialRoutes } from './essentials.ts';
import { faqRoutes } from './faqs.ts';
import { groupRoutes } from './groups.ts';
import { guestHomeRoutes } from './guest-home.ts';
import { guestPageRoutes } from './guest-page.ts';
import { guestRoutes } from './guests.ts';
import { homeRoutes } from './homes.ts';
import { importRoutes } from './imports.ts';
import { inboxRoutes, learningRoutes } from './inbox.ts';
import { integrationRoutes } from './integrations.ts';
import { invitationRoutes } from './invitations.ts';
import { propertyRoutes } from './properties.ts';
import { requestRoutes } from './requests.ts';
import { secretRoutes } from './secrets.ts';
import { stayRoutes } from './stays.ts';
import { systemRoutes } from './system.ts';
import { teamRoutes } from './team.ts';
import { timedMessageRoutes } from './timed-messages.ts';
import { todayRoutes } from './today.ts';
import { tourRoutes } from './tours.ts';
import { translationRoutes } from './translations.ts';
import { userRoutes } from './users.ts';

export * from './access-codes.ts';
export * from './alerts.ts';
export * from './auth.ts';
export * from './chat.ts';
export * from './cleaning.ts';
export * from './collaboration.ts';
export * from './dashboard.ts';
export * from './details.ts';
export * from './errors.ts';
export * from './essentials.ts';
export * from './faqs.ts';
export type { StayEnd } from './fields.ts';
export * from './groups.ts';
export * from './guest-home.ts';
export * from './guest-page.ts';
export * from './guests.ts';
export * from './homes.ts';
export * from './imports.ts';
export * from './inbox.ts';
export * from './integrations.ts';
export * from './invitations.ts';
export * from './properties.ts';
export * from './requests.ts';
export * from './route.ts';
export * from './secrets.ts';
export * from './stays.ts';
export * from './system.ts';
export * from './team.ts';
export * from './timed-messages.ts';
export * from './today.ts';
export * from './tours.ts';
export * from './translations.ts';
export * from './users.ts';

/** Every call, declared once: the server validates with it and both front ends are typed by it. */
export const contract = {
  ...systemRoutes,
  ...authRoutes,
  ...userRoutes,
  ...propertyRoutes,
  ...faqRoutes,
  ...accessCodeRoutes,
  ...invitationRoutes,
  ...dashboardRoutes,
  ...guestRoutes,
  ...chatRoutes,
  ...tourRoutes,
  ...assistantRoutes,
  ...inboxRoutes,
  ...learningRoutes,
  ...alertRoutes,
  ...requestRoutes,
  ...essentialRoutes,
  ...stayRoutes,
  ...importRoutes,
  ...secretRoutes,
  ...translationRoutes,
  ...guestPageRoutes,
  ...guestHomeRoutes,
  ...timedMessageRoutes,
  ...todayRoutes,
  ...homeRoutes,
  ...groupRoutes,
  ...teamRoutes,
  ...cleaningRoutes,
  ...cleanerPageRoutes,
  ...collaborationRoutes,
  ...integrationRoutes,
};

export type Contract = typeof contract;
export type RouteKey = keyof Contract;

type Part = 'query' | 'body' | 'response';
type Schema<K extends RouteKey, P extends Part> =
  Contract[K] extends Record<P, infer S extends z.ZodType> ? S : never;

/** A request part as the caller writes it; `never` if the route has none. */
export type Sent<K extends RouteKey, P extends Part> = z.input<Schema<K, P>>;
/** A part after validation; `never` if the route has none. */
export type Parsed<K extends RouteKey, P extends Part> = z.output<Schema<K, P>>;
export type Reply<K extends RouteKey> = Parsed<K, 'response'>;

export type ParamNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;
