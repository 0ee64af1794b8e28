import { type Kysely, Migrator } from 'kysely';
import type { Dialect } from './dialect.ts';
import { firstRelease } from './migrations/0001-first-release.ts';
import { toursAndEmbedding } from './migrations/0002-tours-and-embedding.ts';
import { translationsAndLanguageModel } from './migrations/0003-translations-and-language-model.ts';
import { inbox } from './migrations/0004-inbox.ts';
import { essentialsAndStays } from './migrations/0005-essentials-and-stays.ts';
import type { Db } from './schema.ts';

/** A released migration is never edited: add the next one. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>, dialect: Dialect) => Promise<void>> = {
  '0001-first-release': firstRelease,
  '0002-tours-and-embedding': toursAndEmbedding,
  '0003-translations-and-language-model': translationsAndLanguageModel,
  '0004-inbox': inbox,
  '0005-essentials-and-stays': essentialsAndStays,
};

export async function migrate(db: Db, dialect: Dialect): Promise<void> {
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
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
