import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { porchlight } from '../../test/command.ts';
import { freshInstallation, scratchFolder, startApp } from '../../test/start-app.ts';
import { loadConfig } from './config.ts';
import { adviceOn } from './preflight.ts';

test('admin creates an admin and resets a password', async () => {
  const settings = await freshInstallation();
  const passwordFrom = async (...args) =>
    (await porchlight(settings, ['admin', ...args])).stdout.match(/Password: (\w+)/)[1];
  const first = await passwordFrom('create', 'boss', 'boss@example.com');
  const second = await passwordFrom('reset-password', 'BOSS');
  expect(await porchlight(settings, ['admin', 'create', 'boss', 'b@example.com'])).toMatchObject({
    status: 1,
    stderr: 'This user name is taken.\n',
  });

  const { anonymous } = await startApp(settings);
  const logIn = (password) => anonymous.post('/api/auth/login', { username: 'boss', password });
  expect((await logIn(first)).status).toBe(401);
  expect((await logIn(second)).body.role).toBe('admin');
});

test('eval prints the scores, or says what is wrong with the file', async () => {
  const evaluate = (file) => porchlight({ EMBEDDING_MODEL: 'off' }, ['eval', resolve(file)]);
  expect((await evaluate('server/eval/tuning/beach-condo.json')).stdout).toMatch(
    /top-1.*\nall +152 +0\.\d{3}/,
  );
  expect(await evaluate('package.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Cannot read .*properties/s),
  });
});

test('settings come from .env too, and a bad one is named', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), '\uFEFFPORT=many\r\n');
  expect(await porchlight({}, ['serve'], folder)).toMatchObject({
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

test('a start that cannot work says what to fix', async () => {
  const holder = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(holder, 'listening');
  onTestFinished(() => void holder.close());
  const PORT = String(holder.address().port);
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const cases = [
    [{}, /Port \d+ is in use/],
    [{ DATA_DIR: join(file, 'data') }, /Cannot write to .* set DATA_DIR/],
    [
      { DATABASE_URL: `postgres://me:hush@127.0.0.1:${PORT}/db` },
      /^Cannot open the database at DATABASE_URL(?!.*hush)/,
    ],
    [
      { PUBLIC_URL: 'http://0.0.0.0:3000', TRUST_PROXY: 'yes' },
      /PUBLIC_URL: .*phones.*\nTRUST_PROXY: /,
    ],
  ];
  for (const [settings, message] of cases) {
    const result = await porchlight({ PORT, EMBEDDING_MODEL: 'off', ...settings }, ['serve']);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  }
});

test.for([
  [{}, /Phones cannot open/],
  [{ PUBLIC_URL: 'http://192.168.1.5:3000' }, /Set HOST=0.0.0.0/],
  [{ PUBLIC_URL: 'https://guests.example.com' }, /TRUST_PROXY.*SMTP_URL/],
  [
    { PUBLIC_URL: 'https://guests.example.com', TRUST_PROXY: '1', SMTP_URL: 'smtp://localhost' },
    /^$/,
  ],
])('%j gets the advice %s', ([settings, advice]) => {
  expect(adviceOn(loadConfig(settings)).join(' ')).toMatch(advice);
});
