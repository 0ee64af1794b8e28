import type { Language } from '@porchlight/shared/i18n/languages';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Day, Time } from './column-types.ts';

export interface CleaningTables {
  cleaners: {
    id: string;
    ownerId: string;
    /** Who knows the links. The cleaner loses a home when this person does. */
    addedBy: string;
    name: string;
    language: Language | null;
    token: string;
    /** Another, since a calendar is handed to other services and must not open the page. */
    calendarToken: string;
  };
  propertyCleaners: { propertyId: string; cleanerId: string; since: Time };
  cleaningInstructions: {
    propertyId: string;
    note: Generated<string>;
    checklist: Generated<Json<string[]>>;
  };
  /** Only the progress is stored. It belongs to one check-out day, so a stay that is extended starts afresh. */
  turnovers: {
    stayId: string;
    day: Day;
    checked: Generated<Json<string[]>>;
    doneAt: Time | null;
    doneBy: Generated<string>;
  };
  tasks: {
    id: string;
    propertyId: string;
    /** Empty while it has the words of its message, which are not copied, so that erasing those erases these. */
    text: Generated<string>;
    messageId: string | null;
    reportedBy: string;
    /** The cleaner who reported it. */
    reporterId: string | null;
    cleanerId: string | null;
    createdAt: Time;
    doneAt: Time | null;
    doneBy: Generated<string>;
    /** Or when the team chose not to tell the guest. */
    toldAt: Time | null;
  };
  taskPhotos: { taskId: string; image: Uint8Array };
}
