import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { PASSWORD } from '../server/test/actors.ts';
import { freshPostgres } from '../server/test/postgres.ts';
import { expect, test } from './support/fixtures.ts';
import { killRun } from './support/kill-run.ts';
import { ask, button, fill, signIn } from './support/page.ts';
import { launchProduct } from './support/product.ts';

test('kills under writes lose no message, FAQ or alert', async () => {
  test.slow();
  expect((await killRun(5)).faqs).toBeGreaterThan(0);
});

test('SIGTERM lets a request under way finish, ends streams, and exits cleanly', async ({
  product,
  home,
}) => {
  const headers = { 'x-auth-token': home.owner.token, 'content-type': 'application/json' };
  const stream = await fetch(`${product.url}/api/inbox/events`, { headers });
  const slow = request(`${product.url}/api/users/profile`, {
    method: 'PUT',
    headers: { ...headers, expect: '100-continue' },
  });
  await once(slow, 'continue');
  const exited = product.stop();
  await stream.text();
  const [response] = await once(slow.end(JSON.stringify({ bio: 'Late' })), 'response');
  expect([response.resume().statusCode, await exited]).toEqual([200, 0]);
});

test.describe('at the usual log level', () => {
  test.use({ settings: { LOG_LEVEL: 'info' } });

  test('each request is a line with its id, and no secret or message is', async ({
    product,
    home,
  }) => {
    const guest = await product.guest(home.qr);
    await guest.ask('Is there a zebra?');
    await guest.post('/ai/unlock', { pin: '918273' });
    await product.anonymous.post('/api/auth/login', { username: 'owner', password: PASSWORD });
    for (const url of [home.qr.url, home.qr.cloudinaryUrl, `${home.qr.url}/%zz`]) await fetch(url);
    const id = (await fetch(`${product.url}/reset-password?token=hush-hush`)).headers.get(
      'x-request-id',
    );

    expect(JSON.parse(await product.printed(new RegExp(`(.*${id}.*)\n`)))).toMatchObject({
      reqId: id,
      method: 'GET',
      status: 200,
    });
    const log = await product.printed(/(.*)/s);
    for (const secret of [
      home.owner.token,
      guest.token,
      home.qr.shortId,
      PASSWORD,
      'zebra',
      '"918273',
      'hush-hush',
    ]) {
      expect(log).not.toContain(secret);
    }
  });
});

/** A load balancer with no memory: each connection goes to the first instance that is up. */
async function startBalancer(instances) {
  const server = createServer((socket) => {
    const upstream = connect(
      new URL(instances.find((instance) => instance.isUp()).url).port,
      '127.0.0.1',
    );
    for (const side of [socket, upstream])
      side.on('error', () => {}).on('close', () => [socket, upstream].map((end) => end.destroy()));
    socket.pipe(upstream).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}

test.describe('two instances on one PostgreSQL', () => {
  test.skip(!process.env.TEST_DATABASE_URL, 'TEST_DATABASE_URL is not set');
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async settings({}, use) {
      const cleanUps = [];
      await use({ DATABASE_URL: await freshPostgres((cleanUp) => cleanUps.push(cleanUp)) });
      await cleanUps[0]();
    },
  });

  test("a conversation crosses them, and outlives the guest's instance", async ({
    page: host,
    device,
    product,
    settings,
    home,
    errors,
  }) => {
    errors.allow(/ERR_(INCOMPLETE|CONNECTION|EMPTY)/);
    const doomed = await launchProduct(settings);
    const balancer = await startBalancer([doomed, product]);
    try {
      const guest = await device();
      await guest.goto(balancer.url + new URL(home.qr.url).pathname);
      await signIn(host, home.owner, '/inbox');
      await ask(guest, 'Is there a sauna?');
      await host.getByRole('link', { name: /sauna/ }).click();
      const hostSays = async (text) => {
        await fill(host, { 'Your reply': text });
        await button(host, 'Send').click();
        await expect(guest.locator('[part="reply"]').last()).toContainText(text);
      };
      await hostSays('Yes, behind the shed.');

      const other = await doomed.guest(home.qr);
      await other.ask('Where can we park?');
      await home.owner.post('/api/faq', {
        propertyId: home.id,
        questions: [{ question: 'Where can we park?', answer: 'Moved.' }],
      });
      expect((await other.ask('Where can we park?')).response).toBe('Moved.');
      const guess = (instance) =>
        instance.anonymous.post('/api/auth/login', { username: 'nobody', password: 'wrong' });
      for (let tries = 0; tries < 10; tries++) await guess(doomed);
      expect((await guess(product)).status).toBe(429);

      await doomed.stop('SIGKILL');
      await hostSays('It takes an hour to heat.');
      await guest.locator('[part="input"]').fill('Thank you!');
      await guest.keyboard.press('Enter');
      await expect(host.getByRole('log').getByText('Thank you!')).toBeVisible();
    } finally {
      balancer.stop();
      await doomed.dispose();
    }
  });
});
