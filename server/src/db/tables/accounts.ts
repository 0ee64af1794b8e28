import type { MorningMail, Role } from '@porchlight/shared/contract';
import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Flag, Time } from './column-types.ts';

export interface AccountTables {
  users: {
    id: string;
    username: string;
    /** The name in the form in which names are compared. */
    usernameKey: string;
    email: string;
    passwordHash: string;
    role: Role;
    canCreateProperties: Flag;
    language: TeamLanguage;
    fullName: Generated<string>;
    phone: Generated<string>;
    location: Generated<string>;
    bio: Generated<string>;
    createdAt: Time;
    verifiedAt: Time | null;
    lastLoginAt: Time | null;
    passwordChangedAt: Time | null;
  };
  sessions: {
    tokenHash: string;
    userId: string;
    createdAt: Time;
    expiresAt: Time;
    /** Of its login. Empty in a session from schema 8 or earlier. */
    userAgent: string;
    address: string;
    lastSeenAt: Time;
  };
  /** Two-step login is on once this is confirmed. */
  authenticators: {
    userId: string;
    secret: string;
    confirmedAt: Time | null;
    /** The 30-second step of the last code taken, so that none works twice. */
    lastStep: Generated<number>;
  };
  recoveryCodes: { userId: string; codeHash: string };
  /** At most one mailed code or link per user and purpose. */
  mailedSecrets: {
    userId: string;
    purpose: 'verify' | 'change-email' | 'reset-password';
    secretHash: string;
    email: string;
    expiresAt: Time;
  };
  /** Single-use permissions to make an account: registration PINs and the first admin's link. */
  admissions: { secretHash: string; kind: 'admin' | 'host' | 'manager'; expiresAt: Time };
  attempts: { key: string; count: number; expiresAt: Time };
  /** Without a row, a user is alerted by e-mail. */
  alertSettings: {
    userId: string;
    email: Flag;
    webhookUrl: string | null;
    webhookSecret: string;
    morningMail: Json<MorningMail> | null;
    morningDueAt: Time | null;
  };
  pushSubscriptions: {
    id: string;
    userId: string;
    sessionHash: string;
    endpoint: string;
    publicKey: string;
    auth: string;
  };
}
