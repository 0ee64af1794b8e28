import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, sqliteFileOf } from '../src/db/open-database.ts';
import { freshPostgres, onCluster } from './postgres.ts';

async function postgresTemplate(cleanUps) {
  const databaseUrl = await freshPostgres((cleanUp) => cleanUps.push(cleanUp));
  await (await openDatabase({ databaseUrl })).destroy();
  const { rows } = await onCluster('show server_version_num');
  // From version 15 on, the default is a slower copy through the log.
  const strategy = rows[0].server_version_num >= 150_000 ? 'strategy file_copy' : '';
  return `template ${new URL(databaseUrl).pathname.slice(1)} ${strategy}`;
}

/** Migrates one database of each kind for `startApp` to copy, which is quicker than migrating. */
export default async function setup(project) {
  // Every project inherits this setup, and what the root provides.
  if (!project.isRootProject()) return;
  const dataDir = mkdtempSync(join(tmpdir(), 'porchlight-'));
  const cleanUps = [() => rmSync(dataDir, { recursive: true })];
  await (await openDatabase({ dataDir })).destroy();
  project.provide('sqliteTemplate', sqliteFileOf({ dataDir }));
  if (process.env.TEST_DATABASE_URL)
    project.provide('postgresTemplate', await postgresTemplate(cleanUps));
  return () => Promise.all(cleanUps.map((cleanUp) => cleanUp()));
}
