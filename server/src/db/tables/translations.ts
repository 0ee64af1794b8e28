import type { EngineName, EngineProblem } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Day, Flag, Time } from './column-types.ts';

export interface TranslationTables {
  /** The host's and a machine's are separate rows, so that one cannot overwrite the other. */
  translations: {
    sourceKey: string;
    language: Language;
    isMachine: Flag;
    ownerId: string;
    /** The FAQ, notice, offer or property with which the row goes. */
    subjectId: string;
    /** Of the words that were translated. Once the source has another, the row is stale. */
    sourceHash: string;
    /** Null where the engine's result was unusable, so that it is not paid for again. */
    parts: Json<string[]> | null;
    /** Null for what a person sent in. */
    engine: EngineName | null;
  };
  translationSettings: {
    ownerId: string;
    /** Null for all. */
    languages: Json<Language[]> | null;
    includesStay: Generated<Flag>;
    /** Rises with each change to the account's translations. */
    version: Generated<number>;
  };
  translationUsage: {
    day: Day;
    ownerId: string;
    characters: Generated<number>;
    wasCapped: Generated<Flag>;
  };
  /** `scope` is a pair of languages that the engine lacks, or empty for the engine as a whole. */
  engineProblems: {
    scope: string;
    engine: EngineName;
    reason: EngineProblem['reason'];
    message: string;
    seenAt: Time;
  };
}
