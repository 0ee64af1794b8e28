import type {
  Message,
  Offer,
  Outcome,
  Source,
  StayEnd,
  TimedMessage,
} from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Need } from '@porchlight/shared/rules/needs';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Flag, Time } from './column-types.ts';

type Wording = NonNullable<Message['original']>;

/** What goes along with a reply's words. */
export type Attachments = Pick<
  Message,
  | 'photoIds'
  | 'guestPhotoId'
  | 'needsForm'
  | 'notices'
  | 'needsPin'
  | 'postscript'
  | 'suggestions'
  | 'asksIfWorked'
  | 'offersCall'
  | 'emergencyNumbers'
  | 'emergencyCalls'
  | 'isMachineTranslated'
> & {
  /** Of a timed message: its words in each language that it has. */
  wordings?: Partial<Record<Language, string>>;
  /** And the stay's days and times that it names, as they were. */
  times?: Partial<Record<StayEnd, string>>;
};

export interface ConversationTables {
  /**
   * A guest is one phone, and outlives their code, so that the host keeps the conversation. A stay's
   * party is a guest too: it has the stay's id and no token, and owns what the stay's phones share.
   */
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
    /** The time of the first message that was not a timed one. Null for a preview. */
    startedAt: Time | null;
    isVisitor: Generated<Flag>;
    /** Of the guest's last message. */
    language: Language | null;
    /** That message was in none of our languages, so `language` is English. */
    isOtherLanguage: Generated<Flag>;
    /** 0, 1 while a person is waited for, 2 if that is urgent, and 3 in an emergency. */
    priority: Generated<number>;
    waitingSince: Time | null;
    alertedAt: Time | null;
    /** The start of an emergency that was acknowledged, while its guest still waits for a reply. */
    alarmSince: Time | null;
    /** When the guest, in this wait, was last heard to call it urgent. */
    insistedAt: Time | null;
    wasEscalated: Generated<Flag>;
    /** When the guest reported trouble that no person has marked as resolved. */
    troubleSince: Time | null;
    /** A person has the thread until then. */
    pausedUntil: Time | null;
    /** Where the guest wants replies mailed, and how far that has been done. */
    email: string | null;
    mailedPosition: Generated<number>;
    assigneeId: string | null;
  };
  threadReads: { threadId: string; userId: string; position: number; typingUntil: Time | null };
  searchTexts: { threadId: string; text: string };
  messages: {
    id: string;
    threadId: string;
    position: number;
    /** Null in a preview, which keeps it out of every figure. */
    propertyId: string | null;
    author: 'guest' | 'assistant' | 'host' | 'system' | 'timer';
    /** The name of the person who wrote or decided it. */
    sender: string | null;
    /** That person's name as the guest is shown it. */
    signature: string | null;
    /** The request that it makes, or adds a note to. */
    requestId: string | null;
    /** For the other side to read. */
    translation: Json<Wording> | null;
    topic: string | null;
    offer: Json<Offer> | null;
    attachments: Json<Attachments> | null;
    /** With the visibility `stay`: the one stay during which it shows. */
    stayId: string | null;
    helpful: Flag | null;
    /** On a person's reply: how long the guest had been waiting. */
    waitedSeconds: number | null;
    content: string;
    language: Language;
    isOtherLanguage: Generated<Flag>;
    /** On a reply: the guest's message, whose id is also the run's. */
    replyTo: string | null;
    clientMessageId: string | null;
    outcome: Outcome | null;
    /** On a reply: what the guest's message called for, and how it was put before a person. */
    need: Need | null;
    alert: NonNullable<Message['alert']> | null;
    /** Tells the guest whether a person was alerted. */
    handover: string | null;
    /** On a reply: the ids of the entries that, the guest says, did not help. */
    failed: Json<string[]> | null;
    sources: Json<Source[]> | null;
    tourKeywords: Json<string[]> | null;
    confidence: number | null;
    /** Says, in the guest's language, that the reply is in another. */
    note: string | null;
    /** The host's own words, where the reply was translated or rephrased. */
    original: Json<Wording> | null;
    /** A language model may reword this reply until then. */
    pendingUntil: Time | null;
    /** The narrowest visibility of the knowledge quoted. */
    visibility: Visibility;
    preview: Flag;
    createdAt: Time;
  };
  messagePhotos: { id: string; messageId: string; image: Uint8Array };
  /** The timed messages that a stay has had. Its key is why each is sent once. */
  sentMessages: {
    stayId: string;
    templateId: string;
    name: string;
    /** As it may leave by mail. */
    text: string;
    dueAt: Time;
    sentAt: Time;
    state: Exclude<TimedMessage['state'], 'planned' | 'held' | 'skipped'>;
    /** The last one that it was to be mailed to. */
    address: Generated<string>;
    problem: string | null;
  };
  /** Guests' messages that wait for a person. */
  hostQuestions: {
    messageId: string;
    propertyId: string;
    reason: Extract<Outcome, 'unknown' | 'host' | 'emergency'> | 'unhelpful';
    createdAt: Time;
    resolvedAt: Time | null;
  };
}
