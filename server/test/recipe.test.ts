import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { startLetting } from './letting.ts';

const manual = readFileSync(join(import.meta.dirname, '../../docs/integrations.md'), 'utf8');
const [preamble, book, issueCode, extend, cancel, ...untested] = Array.from(
  manual.matchAll(/```js\r?\n(.*?)```/gs),
  ([, code]) => code,
);

test("the manual's booking system takes a guest from booking to door code to cancellation", async () => {
  expect(untested).toEqual([]);
  const w = await startLetting({ name: 'Sea View' });
  const { key } = await w.succeed(
    w.owner.post('/api/keys', { name: 'Bookings', scopes: ['stays'] }),
  );
  const env = {
    PORCHLIGHT_URL: await w.app.listen({ host: '127.0.0.1', port: 0 }),
    PORCHLIGHT_KEY: key,
  };
  async function run(step) {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', preamble + step],
      { env },
    );
    return stdout.trim();
  }

  const link = await run(book);
  expect(await run(book)).toBe(link);
  await w.live('03-07T10:00');
  expect(await w.mails('guest@example.com')).toMatchObject([
    { text: expect.stringContaining(link) },
  ]);

  await run(issueCode);
  const guest = await w.guest({ shortId: link.split('/').at(-1) });
  const askForCode = async () => (await guest.ask('What is the door code?')).response;
  expect(await askForCode()).not.toContain('739154');

  await run(extend);
  await w.live('03-15T12:00');
  expect(await askForCode()).toContain('739154');
  expect((await w.owner.get('/api/turnovers')).body).toMatchObject([
    { from: { date: '2027-03-16' } },
  ]);

  await run(cancel);
  expect((await guest.get('/ai/start')).status).toBe(401);
});
