import { freshPostgres } from '../../server/test/postgres.ts';

/** Calls `work` with the settings for SQLite, and then for a new PostgreSQL database if there is a server. */
export async function onEachDatabase(work) {
  await work('SQLite', {});
  if (!process.env.TEST_DATABASE_URL)
    return console.warn('Skipped PostgreSQL: TEST_DATABASE_URL is not set.');
  const cleanUps = [];
  try {
    await work('PostgreSQL', {
      DATABASE_URL: await freshPostgres((cleanUp) => cleanUps.push(cleanUp)),
    });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
