export const paths = {
  landing: '/',
  login: '/login',
  signup: '/signup',
  verify: '/verify',
  setup: '/setup',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  dashboard: '/dashboard',
  inbox: '/inbox',
  questions: '/inbox/questions',
  requests: '/inbox/requests',
  extras: '/extras',
  alerts: '/alerts',
  properties: '/properties',
  chat: '/chat',
  faqs: '/faqs',
  sharedFaqs: '/faqs/shared',
  secrets: '/secrets',
  essentials: '/essentials',
  amenities: '/essentials/amenities',
  guestPage: '/essentials/guest-page',
  translations: '/translations',
  stays: '/stays',
  timeline: '/stays/calendar',
  calendars: '/stays/links',
  templates: '/stays/messages',
  signs: '/signs',
  accessCodes: '/qrcodes',
  tours: '/tours',
  embed: '/embed',
  invitations: '/invitation-management',
  users: '/user-management',
  status: '/status',
  profile: '/profile',
} as const;

/** What one screen tells the next on the way to signing in. */
export interface SignInState {
  /** Where to go once signed in. */
  from?: string;
  email?: string;
}
