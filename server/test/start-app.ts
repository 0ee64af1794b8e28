import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished, vi } from 'vitest';
import { loadConfig } from '../src/app/config.ts';
import { createApp } from '../src/app/create-app.ts';
import { openDatabase, sqliteFileOf } from '../src/db/open-database.ts';
import { issueSetupLink } from '../src/features/auth/first-admin.ts';
import { actors } from './actors.ts';
import { freshPostgres } from './postgres.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Settings for an empty installation, on the database that this test project is for. */
export async function freshInstallation({ isMigrated = false } = {}) {
  const settings = {
    DATA_DIR: scratchFolder(),
    EMBEDDING_MODEL: 'off',
    READER_MODEL: 'off',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'error',
  };
  if (process.env.TEST_DATABASE_URL) {
    const template = isMigrated ? inject('postgresTemplate') : '';
    return { ...settings, DATABASE_URL: await freshPostgres(onTestFinished, template) };
  }
  if (isMigrated)
    copyFileSync(inject('sqliteTemplate'), sqliteFileOf({ dataDir: settings.DATA_DIR }));
  return settings;
}

/** The real app on a fresh database. Pass an earlier app's `settings` to start on the same data. */
export async function startApp(overrides = {}) {
  const settings = overrides.DATA_DIR
    ? overrides
    : { ...(await freshInstallation({ isMigrated: true })), ...overrides };
  const config = loadConfig(settings);
  const announced = [];
  const { app, services, jobs } = await createApp({
    config,
    db: await openDatabase(config),
    announce: (line) => announced.push(line),
  });
  onTestFinished(() => app.close());

  async function request(method, url, payload, { remoteAddress, ...headers }) {
    // A signal stream never ends, so only its start is awaited.
    const payloadAsStream = /\/events\b/.test(url);
    const response = await app.inject({
      method,
      url,
      payload,
      headers,
      remoteAddress,
      payloadAsStream,
    });
    if (payloadAsStream) return { status: response.statusCode, headers: response.headers };
    const isJson = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      headers: response.headers,
      body: isJson ? response.json() : response.rawPayload,
    };
  }

  const people = actors(request, config.dataDir);
  const setupLink = () => issueSetupLink(services.db, config.publicUrl);
  const admin = async () => people.admin(await setupLink());
  return { ...people, admin, setupLink, app, services, jobs, db: services.db, settings, announced };
}

/** An owner with one property, its three FAQs and a QR code. */
export async function startWithHome(fields, overrides) {
  const world = await startApp(overrides);
  const owner = await world.host('owner');
  const propertyId = await world.home(owner, fields);
  return { ...world, owner, propertyId, qr: await world.code(owner, propertyId) };
}

/** Moves the clock on. Timers keep running as they are. */
export function travel(milliseconds) {
  const time = Date.now() + milliseconds;
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

export const travelTo = (time) => travel(Date.parse(time) - Date.now());

export const refusal = (status, error) => ({ status, body: { error } });
