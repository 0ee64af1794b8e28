import type { AccessType, Outcome, Role } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Generated, Kysely, Selectable } from 'kysely';

// Only types that SQLite and PostgreSQL read back alike: times are ISO 8601 text in UTC, which
// sorts as time does, flags are 0 or 1, and lists are JSON text.
type Time = string;
type Flag = 0 | 1;
type Json = string;

interface Tables {
  users: {
    id: string;
    username: string;
    /** The name in the form in which names are compared. */
    usernameKey: string;
    email: string;
    passwordHash: string;
    role: Role;
    canCreateProperties: Flag;
    language: Language;
    fullName: Generated<string>;
    phone: Generated<string>;
    location: Generated<string>;
    bio: Generated<string>;
    createdAt: Time;
    verifiedAt: Time | null;
    lastLoginAt: Time | null;
    passwordChangedAt: Time | null;
  };
  sessions: { tokenHash: string; userId: string; createdAt: Time; expiresAt: Time };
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
  properties: {
    id: string;
    ownerId: string;
    name: string;
    propertyType: string;
    location: string;
    language: Language;
    country: string | null;
    timeZone: string | null;
    contactName: Generated<string>;
    contactPhone: Generated<string>;
    contactPublic: Generated<Flag>;
    /** Rises with each change to the FAQ list: its ETag, and the key of its cached index. */
    faqVersion: Generated<number>;
    createdAt: Time;
  };
  managers: { propertyId: string; userId: string; createdAt: Time };
  invitations: { id: string; inviterId: string; inviteeId: string; expiresAt: Time };
  invitationProperties: { invitationId: string; propertyId: string };
  faqs: {
    id: string;
    ownerId: string;
    question: string;
    answer: string;
    visibility: Visibility;
    phrasings: Json;
    translations: Json;
    updatedAt: Time;
  };
  propertyFaqs: { propertyId: string; faqId: string; position: number };
  accessCodes: {
    id: string;
    propertyId: string;
    type: AccessType;
    shortId: string;
    label: string;
    origins: Json;
    appearance: Json | null;
    createdAt: Time;
    expiresAt: Time | null;
  };
  /** A guest outlives their code, so that the host keeps the conversation. */
  guests: {
    id: string;
    tokenHash: string;
    propertyId: string;
    accessCodeId: string | null;
    createdAt: Time;
  };
  /** Either a guest's, or a user's preview. */
  threads: {
    id: string;
    propertyId: string;
    guestId: string | null;
    userId: string | null;
    previewAs: Visibility | null;
    messageCount: Generated<number>;
    createdAt: Time;
    lastMessageAt: Time | null;
  };
  messages: {
    id: string;
    threadId: string;
    position: number;
    author: 'guest' | 'assistant' | 'host';
    content: string;
    language: Language;
    /** On a reply: the guest's message, whose id is also the run's. */
    replyTo: string | null;
    clientMessageId: string | null;
    outcome: Outcome | null;
    sources: Json | null;
    tourKeywords: Json | null;
    confidence: number | null;
    /** Says, in the guest's language, that the reply is in another. */
    note: string | null;
    /** The host's own words, where a language model phrased the reply. */
    original: Json | null;
    /** A language model may reword this reply until then. */
    pendingUntil: Time | null;
    /** The narrowest visibility of the knowledge quoted. */
    visibility: Visibility;
    preview: Flag;
    createdAt: Time;
  };
  /** Guests' messages that wait for a person. */
  hostQuestions: {
    messageId: string;
    propertyId: string;
    reason: Extract<Outcome, 'unknown' | 'host' | 'emergency'>;
    createdAt: Time;
    resolvedAt: Time | null;
  };
  tours: { id: string; ownerId: string; details: Json };
  propertyTours: { propertyId: string; tourId: string };
  photos: {
    id: string;
    uploaderId: string;
    tourId: string | null;
    position: Generated<number>;
    createdAt: Time;
    thumbnail: Uint8Array;
    image: Uint8Array;
  };
  /** Where a property's Viator tours are. */
  destinations: { propertyId: string; viatorId: string; name: string; currency: string };
  /** `tourId` is a local tour's id or a Viator product code. */
  tourInterest: {
    guestId: string;
    propertyId: string;
    tourId: string;
    action: 'view' | 'book';
    tourName: string;
    createdAt: Time;
  };
  /** What guests have asked their host to arrange. */
  requests: {
    id: string;
    propertyId: string;
    guestId: string;
    kind: 'tour';
    subjectId: string;
    title: string;
    note: string;
    price: Json | null;
    status: 'open';
    createdAt: Time;
  };
  /** `subject` is a thread's id, a property's, or `all`. */
  llmUsage: { day: string; subject: string; calls: number; fallbacks: number; tokens: number };
  vectors: { model: string; textHash: string; data: Uint8Array; createdAt: Time };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
