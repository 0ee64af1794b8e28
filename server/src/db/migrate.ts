import { type Kysely, Migrator, sql } from 'kysely';
import type { Dialect } from './dialect.ts';
import { firstRelease } from './migrations/0001-first-release.ts';
import { toursAndEmbedding } from './migrations/0002-tours-and-embedding.ts';
import { translationsAndLanguageModel } from './migrations/0003-translations-and-language-model.ts';
import { inbox } from './migrations/0004-inbox.ts';
import { essentialsAndStays } from './migrations/0005-essentials-and-stays.ts';
import { needsAndAlerts } from './migrations/0006-needs-and-alerts.ts';
import { doubtsAndSecrets } from './migrations/0007-doubts-and-secrets.ts';
import { undoAndRepeats } from './migrations/0008-undo-and-repeats.ts';
import { isolationAndTwoStep } from './migrations/0009-isolation-and-two-step.ts';
import { languagesAndDetails } from './migrations/0010-languages-and-details.ts';
import { theStay } from './migrations/0011-the-stay.ts';
import { theTeam } from './migrations/0012-the-team.ts';
import type { Db } from './schema.ts';

/** A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>, dialect: Dialect) => Promise<void>> = {
  '0001-first-release': firstRelease,
  '0002-tours-and-embedding': toursAndEmbedding,
  '0003-translations-and-language-model': translationsAndLanguageModel,
  '0004-inbox': inbox,
  '0005-essentials-and-stays': essentialsAndStays,
  '0006-needs-and-alerts': needsAndAlerts,
  '0007-doubts-and-secrets': doubtsAndSecrets,
  '0008-undo-and-repeats': undoAndRepeats,
  '0009-isolation-and-two-step': isolationAndTwoStep,
  '0010-languages-and-details': languagesAndDetails,
  '0011-the-stay': theStay,
  '0012-the-team': theTeam,
};

export const MIGRATION_COUNT = Object.keys(MIGRATIONS).length;

/** Oldest first. Throws if one is unknown: this program would misread, or damage, that data. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const plain = db.withoutPlugins();
  const tables = await plain.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const { rows } = await sql<{
    name: string;
  }>`select name from kysely_migration order by name`.execute(plain);
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new Error(
      `it was made by a newer Porchlight (${unknown.name}). Upgrade this one, or restore a backup from before that upgrade into an empty database`,
    );
  }
  return rows.map(({ name }) => name);
}

interface Options {
  /** Runs first, where there is an older schema to change. */
  beforeUpgrade?: () => Promise<unknown>;
  upTo?: string;
}

export async function migrate(
  db: Db,
  dialect: Dialect,
  { beforeUpgrade, upTo }: Options = {},
): Promise<void> {
  const { length } = await appliedMigrations(db);
  if (length === MIGRATION_COUNT) return;
  if (length > 0) await beforeUpgrade?.();
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, up]) => [
      name,
      { up: (connection: Kysely<unknown>) => up(connection, dialect) },
    ]),
  );
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => migrations },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error) throw error;
}
