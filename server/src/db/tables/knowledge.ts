import type { FaqContent, TemplateInput } from '@porchlight/shared/contract';
import type { Section } from '@porchlight/shared/rules/sections';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Json } from '../json.ts';
import type { Day, Flag, Time } from './column-types.ts';

/** How an FAQ stands in one property's list. */
export interface Link {
  position: number;
  override: Partial<FaqContent> | null;
}

/** Without a link, the property does not have the FAQ. */
export interface Placement {
  propertyId: string;
  link: Link | null;
}

export interface KnowledgeTables {
  faqs: {
    id: string;
    ownerId: string;
    question: string;
    answer: string;
    visibility: Visibility;
    phrasings: Json<string[]>;
    translations: Json<FaqContent['translations']>;
    photoIds: Json<string[]>;
    shared: Flag;
    updatedAt: Time;
  };
  propertyFaqs: {
    propertyId: string;
    faqId: string;
    position: number;
    /** What this property has changed of a shared FAQ. */
    override: Json<Partial<FaqContent>> | null;
  };
  /** Where the host has moved an FAQ. It outlives the FAQ, which may be restored. */
  faqSections: { faqId: string; section: Section };
  faqPhotos: { id: string; uploaderId: string; image: Uint8Array };
  /** An FAQ as it was before a change. Without a property, it is a shared FAQ's. */
  faqRevisions: {
    id: string;
    ownerId: string;
    propertyId: string | null;
    faqId: string;
    content: Json<FaqContent>;
    /** Those that the change touched, as they were. Null in a revision of schema 7 or earlier. */
    placements: Json<Placement[]> | null;
    /** The change left the content as it was. */
    wasOnlyMoved: Flag;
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
  /** Timed messages. A ready one has its name as its id, and no row until it is changed. */
  templates: {
    ownerId: string;
    id: string;
    details: Json<TemplateInput>;
    /** When it was added, switched on or given other homes or times. */
    timedAt: Time;
  };
  /** Texts that seem to hold a code and, the host says, do not. */
  harmlessTexts: { ownerId: string; digest: string };
  vectors: { model: string; textHash: string; data: Uint8Array; createdAt: Time };
}
