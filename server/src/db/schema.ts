import type { Kysely, Selectable } from 'kysely';
import type { AccountTables } from './tables/accounts.ts';
import type { CleaningTables } from './tables/cleaning.ts';
import type { ConversationTables } from './tables/conversations.ts';
import type { InstallationTables } from './tables/installation.ts';
import type { IntegrationTables } from './tables/integrations.ts';
import type { KnowledgeTables } from './tables/knowledge.ts';
import type { OfferTables } from './tables/offers.ts';
import type { PropertyTables } from './tables/properties.ts';
import type { TeamTables } from './tables/team.ts';
import type { TranslationTables } from './tables/translations.ts';

export interface Tables
  extends AccountTables,
    PropertyTables,
    KnowledgeTables,
    ConversationTables,
    OfferTables,
    TranslationTables,
    TeamTables,
    CleaningTables,
    IntegrationTables,
    InstallationTables {}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
