import type {
  AccessType,
  Appearance,
  Calendar,
  Details,
  GuestPage,
  Stay,
} from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { EmergencyNumbers } from '@porchlight/shared/rules/emergency-numbers';
import type { Facts } from '@porchlight/shared/rules/facts';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Day, Flag, Time } from './column-types.ts';

export interface PropertyTables {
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
    facts: Generated<Json<Facts>>;
    details: Generated<Json<Details>>;
    /** Rises with each change to the facts or details, for that index likewise. */
    factsVersion: Generated<number>;
    /** The last few door codes, which texts may still hold and a lock may still take. */
    formerCodes: Generated<Json<string[]>>;
    opensHoursBefore: Generated<number>;
    platformSafe: Generated<Flag>;
    wifiHidden: Generated<Flag>;
    /** The host's own, in place of the country's. */
    emergencyNumbers: Generated<Json<EmergencyNumbers>>;
    arrivalForm: Generated<GuestPage['arrivalForm']>;
    reviewUrl: Generated<string>;
    createdAt: Time;
  };
  brands: { ownerId: string; color: string | null };
  /** An owner's logo, or a property's photo. Each upload gets a new id, so browsers may keep it for good. */
  pictures: {
    id: string;
    ownerId: string | null;
    propertyId: string | null;
    image: Uint8Array;
    /** A logo as the icon on a phone's home screen. */
    icon: Uint8Array | null;
  };
  managers: { propertyId: string; userId: string; createdAt: Time };
  invitations: { id: string; inviterId: string; inviteeId: string; expiresAt: Time };
  invitationProperties: { invitationId: string; propertyId: string };
  accessCodes: {
    id: string;
    propertyId: string;
    /** An arrival link gives public knowledge alone, until it unlocks a stay. */
    type: AccessType | 'arrival';
    shortId: string;
    label: string;
    origins: Json<string[]>;
    appearance: Json<Appearance> | null;
    /** Set on a stay's own link. */
    stayId: string | null;
    /** The one on the property's printed signs. */
    isPermanent: Generated<Flag>;
    pinFailures: Generated<number>;
    pinWaitUntil: Generated<Time>;
    createdAt: Time;
    expiresAt: Time | null;
  };
  calendars: {
    id: string;
    propertyId: string;
    url: string;
    /** Stands for the link in a unique index, where the link may be too long. */
    urlDigest: string;
    source: string;
    checkedAt: Generated<Time>;
    syncedAt: Time | null;
    problem: Calendar['problem'];
    skipped: Generated<Json<Calendar['skipped']>>;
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
    /** As the calendar last had them, which tells the host's changes from its own. */
    listed: Json<Record<'guestName' | 'checkInTime' | 'checkOutTime', string>> | null;
    /** Its link and PIN may have been handed out. */
    wasConfirmed: Generated<Flag>;
    /** When its calendar stopped listing it. A stay that is still confirmed then is in doubt. */
    missingSince: Time | null;
    /** It had not begun by then, so it does not open. */
    isHeld: Generated<Flag>;
    /** On a stay to confirm: the one that had its dates, and may be the same guest's. */
    replacesId: string | null;
    /** The same booking, which its link and PIN now open. */
    mergedIntoId: string | null;
    /** The host's own, beside the calendar's `reference`. */
    bookingCode: Generated<string>;
    guestEmail: Generated<string>;
    guestPhone: Generated<string>;
    language: Language | null;
    /** Null while it gets no timed messages. Of those that were due earlier, it gets the welcome alone. */
    messagesFrom: Time | null;
    mailStoppedAt: Time | null;
    openedAt: Time | null;
    leftAt: Time | null;
    /** The form before arrival, which also accepts the house rules. */
    formSentAt: Time | null;
    /** By the host, or because the stay was open when they began to require it. */
    formWaivedAt: Time | null;
    arrivalTime: Generated<string>;
    guestCount: number | null;
    /** Another program's id for it, which is unique among its owner's stays. */
    externalId: string | null;
    /** Of what webhooks tell of it, by which a change is noticed whoever made it. */
    digest: string | null;
    /** When it was cancelled, if it had begun by then, and so has left a home to clean. */
    cutShortOn: Day | null;
    createdAt: Time;
  };
}
