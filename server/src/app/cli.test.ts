import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { freshInstallation, scratchFolder, startApp } from '../../test/start-app.ts';
import { loadConfig } from './config.ts';

function porchlight(env, args, cwd = scratchFolder()) {
  return spawnSync(process.execPath, [resolve('bin/porchlight.js'), ...args], {
    env,
    cwd,
    encoding: 'utf8',
  });
}

test('admin creates an admin and resets a password', async () => {
  const settings = await freshInstallation();
  const passwordFrom = (...args) =>
    porchlight(settings, ['admin', ...args]).stdout.match(/Password: (\w+)/)[1];
  const first = passwordFrom('create', 'boss', 'boss@example.com');
  const second = passwordFrom('reset-password', 'BOSS');
  expect(porchlight(settings, ['admin', 'create', 'boss', 'b@example.com'])).toMatchObject({
    status: 1,
    stderr: 'This user name is taken.\n',
  });

  const { anonymous } = await startApp(settings);
  const logIn = (password) => anonymous.post('/api/auth/login', { username: 'boss', password });
  expect((await logIn(first)).status).toBe(401);
  expect((await logIn(second)).body.role).toBe('admin');
});

test('eval prints the scores, or says what is wrong with the file', () => {
  const evaluate = (file) => porchlight({ EMBEDDING_MODEL: 'off' }, ['eval', resolve(file)]);
  expect(evaluate('server/eval/tuning/beach-condo.json').stdout).toMatch(
    /top-1.*\nall +152 +0\.\d{3}/,
  );
  expect(evaluate('package.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Cannot read .*properties/s),
  });
});

test('settings come from .env too, and a bad one is named', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), '\uFEFFPORT=many\r\n');
  expect(porchlight({}, ['serve'], folder)).toMatchObject({
    status: 1,
    stderr: 'PORT: must be a number\n',
  });
});

test('signup needs a PIN by default once the address is not local', () => {
  expect(loadConfig({ PORT: '4000' })).toMatchObject({
    publicUrl: 'http://localhost:4000',
    registration: 'open',
  });
  expect(loadConfig({ PUBLIC_URL: 'https://guests.example.com/' })).toMatchObject({
    publicUrl: 'https://guests.example.com',
    registration: 'pin',
  });
});
