import type { AccessType, Calendar, Outcome, Role, Stay } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Generated, Kysely, Selectable } from 'kysely';

// Only types that SQLite and PostgreSQL read back alike: times are ISO 8601 text in UTC, which
// sorts as time does, flags are 0 or 1, and lists are JSON text.
type Time = string;
/** A date at the property, as 2027-03-10. */
type Day = string;
type Flag = 0 | 1;
type Json = string;

export interface Tables {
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
    facts: Generated<Json>;
    /** Rises with each change to the facts, for that index likewise. */
    factsVersion: Generated<number>;
    opensHoursBefore: Generated<number>;
    platformSafe: Generated<Flag>;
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
    photoIds: Json;
    shared: Flag;
    updatedAt: Time;
  };
  faqPhotos: { id: string; uploaderId: string; image: Uint8Array };
  /** An FAQ as it was before a change. Without a property, it is a shared FAQ's. */
  faqRevisions: {
    id: string;
    ownerId: string;
    propertyId: string | null;
    faqId: string;
    content: Json;
    wasDeleted: Flag;
    editor: string;
    createdAt: Time;
  };
  notices: {
    id: string;
    propertyId: string;
    text: string;
    visibility: Visibility;
    firstDay: Day;
    lastDay: Day;
  };
  propertyFaqs: {
    propertyId: string;
    faqId: string;
    position: number;
    /** What this property has changed of a shared FAQ. */
    override: Json | null;
  };

  calendars: {
    id: string;
    propertyId: string;
    url: string;
    source: string;
    checkedAt: Generated<Time>;
    syncedAt: Time | null;
    problem: Calendar['problem'];
  };
  stays: {
    id: string;
    propertyId: string;
    calendarId: string | null;
    uid: Generated<string>;
    status: Stay['status'];
    guestName: Generated<string>;
    reference: Generated<string>;
    phoneEnding: Generated<string>;
    checkIn: Day;
    checkOut: Day;
    /** Empty for the property's. */
    checkInTime: Generated<string>;
    checkOutTime: Generated<string>;
    /** Derived from the dates, the property's times and the stay before. */
    opensAt: Generated<Time>;
    closesAt: Generated<Time>;
    pin: string;
    doorCode: Generated<string>;
    createdAt: Time;
  };
  accessCodes: {
    id: string;
    propertyId: string;
    type: AccessType;
    shortId: string;
    label: string;
    origins: Json;
    appearance: Json | null;
    /** Set on a stay's own link. */
    stayId: string | null;
    pinFailures: Generated<number>;
    pinWaitUntil: Generated<Time>;
    createdAt: Time;
    expiresAt: Time | null;
  };
  /** A guest outlives their code, so that the host keeps the conversation. */
  guests: {
    id: string;
    tokenHash: string;
    propertyId: string;
    accessCodeId: string | null;
    /** From a stay's link, or its PIN. */
    stayId: string | null;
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
    /** The first message's time. Null for a preview. */
    startedAt: Time | null;
    isVisitor: Generated<Flag>;
    /** Of the guest's last message. */
    language: Language | null;
    /** 0, 1 while a person is waited for, and 2 in an emergency. */
    priority: Generated<number>;
    waitingSince: Time | null;
    alertedAt: Time | null;
    wasEscalated: Generated<Flag>;
    /** A person has the thread until then. */
    pausedUntil: Time | null;
    /** Where the guest wants replies mailed, and how far that has been done. */
    email: string | null;
    mailedPosition: Generated<number>;
  };
  searchTexts: { threadId: string; text: string };
  threadReads: { threadId: string; userId: string; position: number };
  messages: {
    id: string;
    threadId: string;
    position: number;
    /** Null in a preview, which keeps it out of every figure. */
    propertyId: string | null;
    author: 'guest' | 'assistant' | 'host' | 'system';
    /** The name of the person who wrote or decided it. */
    sender: string | null;
    /** For the other side to read. */
    translation: Json | null;
    topic: string | null;
    offer: Json | null;
    /** Photos, notices and the prompt for a PIN. */
    attachments: Json | null;
    /** With the visibility `stay`: the one stay during which it shows. */
    stayId: string | null;
    helpful: Flag | null;
    /** On a person's reply: how long the guest had been waiting. */
    waitedSeconds: number | null;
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
    reason: Extract<Outcome, 'unknown' | 'host' | 'emergency'> | 'unhelpful';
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
    kind: 'tour' | 'extra';
    subjectId: string;
    title: string;
    note: string;
    price: Json | null;
    status: 'open' | 'approved' | 'declined';
    /** The approved sum, in the price's currency. */
    total: number | null;
    createdAt: Time;
    decidedAt: Time | null;
  };
  extras: { id: string; ownerId: string; details: Json };
  propertyExtras: { propertyId: string; extraId: string };

  jobs: {
    id: string;
    kind: string;
    payload: Json;
    userId: string | null;
    createdAt: Time;
    /** Null once it is given up. */
    dueAt: Time | null;
    failures: Generated<number>;
    problem: string | null;
    /** A standing job's last success. Other jobs are deleted when they succeed. */
    finishedAt: Time | null;
  };
  secrets: { name: string; value: string };
  /** Without a row, a user is alerted by e-mail. */
  alertSettings: { userId: string; email: Flag; webhookUrl: string | null; webhookSecret: string };
  pushSubscriptions: {
    id: string;
    userId: string;
    sessionHash: string;
    endpoint: string;
    publicKey: string;
    auth: string;
  };
  /** `subject` is a thread's id, a property's, or `all`. */
  llmUsage: { day: string; subject: string; calls: number; fallbacks: number; tokens: number };
  vectors: { model: string; textHash: string; data: Uint8Array; createdAt: Time };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
