import { PASSWORD } from '../server/test/actors.ts';
import { startSmtp } from '../server/test/smtp.ts';
import { test as base, expect } from './support/fixtures.ts';
import { ask, button, expectAccessible, fill, link, PHONE, signIn } from './support/page.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.stop();
  },
});
test.use({ viewport: PHONE });

test.describe('with a mail server', () => {
  test.use({ settings: ({ smtp }, use) => use({ SMTP_URL: smtp.url }) });

  test('an unknown question fetches the host, whose one answer serves the next guest', async ({
    page: host,
    device,
    product,
    smtp,
  }) => {
    const owner = await product.admin();
    const qr = await product.code(owner, await product.home(owner));
    const guest = await device({ viewport: PHONE });
    await guest.goto(qr.url);
    await expect(await ask(guest, 'Is there a sauna?')).toContainText("I don't know");

    await expect.poll(() => smtp.received.length).toBe(1);
    const [{ to, text }] = smtp.received;
    expect([to.text, text]).toEqual(['root@example.com', expect.stringContaining('sauna?')]);

    await host.goto(text.match(/http\S+/)[0]);
    await host.getByLabel(/username/i).fill('root');
    await fill(host, { Password: PASSWORD });
    await host.keyboard.press('Enter');
    await fill(host, { 'Your reply': 'Yes, behind the shed. It takes an hour to heat.' });
    await button(host, 'Send').click();

    await expect(guest.locator('[part="reply"]').last()).toHaveText(
      /Test Cottage \(host\).*behind the shed/,
    );
    await expect(guest.getByText('You are writing with your host')).toBeVisible();
    await guest.locator('[part="input"]').fill('Lovely, thanks!');
    await guest.keyboard.press('Enter');
    await expect(host.getByRole('log').getByText('Lovely, thanks!')).toBeVisible();
    await expectAccessible(guest);
    await expectAccessible(host);

    await button(host, 'Save as FAQ').click();
    await expect(host.getByLabel('Question', { exact: true })).toHaveValue('Is there a sauna?');
    await button(host, 'Save').click();
    await expect(host.getByRole('dialog')).toBeHidden();

    const next = await device({ viewport: PHONE });
    await next.goto(qr.url);
    await expect(await ask(next, 'do you have a sauna we could use')).toContainText(
      'behind the shed',
    );
  });
});

test('a guest requests an extra, and the host approves it in one tap', async ({
  page,
  device,
  home,
}) => {
  await signIn(page, home.owner, '/extras');
  await button(page, 'Add extra').click();
  await fill(page, { Price: '29,50' });
  await button(page, 'Save').click();
  await expect(page.getByText('£29.50')).toBeVisible();
  await page.goto('/inbox/requests');

  const guest = await device({ viewport: PHONE });
  await guest.goto(home.qr.url);
  await ask(guest, 'Could we check out later?');
  await fill(guest, { 'Day, time or a note': 'Until 1 pm' });
  await expectAccessible(guest);
  await button(guest, 'Request').click();

  await expect(page.getByText('Until 1 pm')).toBeVisible();
  await button(page, 'Approve').click();
  await expect(guest.getByRole('log').getByText(/has approved.*29\.50/)).toBeVisible();
  await page.goto('/dashboard');
  await expect(page.getByText('£29.50')).toBeVisible();
});

test('a rated-down answer is taught anew, arrives even by polling, and can be erased', async ({
  page,
  device,
  home,
  errors,
}) => {
  errors.allow(/ai\/events/);
  const guest = await device({ viewport: PHONE });
  await guest.route('**/ai/events*', (route) => route.fulfill({ status: 502 }));
  await guest.goto(home.qr.url);
  await ask(guest, 'Where can we park our van?');
  await button(guest, 'This did not help').click();
  await expect(button(guest, 'Ask the host')).toBeVisible();

  await signIn(page, home.owner, '/inbox');
  await page.getByRole('link', { name: /Questions/ }).click();
  await button(page, 'Answer').click();
  await fill(page, { Answer: 'In the garage. The keypad code is 8823.' });
  await expect(page.getByRole('radio', { name: /^During the stay/ })).toBeChecked();
  await expectAccessible(page);
  await fill(page, { Answer: 'Vans fit by the barn.' });
  await expect(page.getByRole('radio', { name: 'Guests' })).toBeChecked();
  await button(page, 'Save').click();
  await expect(guest.locator('[part="reply"]').last()).toContainText('by the barn');

  await button(guest, 'More options').click();
  await button(guest, 'Erase this conversation').click();
  await button(guest, 'Tap again to erase it for good').click();
  await expect(guest.locator('.welcome')).toBeVisible();
  await link(page, 'Chats').click();
  await expect(page.getByText('No guest has written yet')).toBeVisible();
});

test("a guest on whose weak signal the chat's later parts fail still gets the host's reply", async ({
  page,
  home,
  errors,
}) => {
  errors.allow(/ERR_FAILED/);
  await page.route('**/follow-up-parts-*', (route) => route.abort());
  await page.goto(home.qr.url);
  await ask(page, 'Is there a sauna?');
  const [thread] = (await home.owner.get('/api/inbox')).body.threads;
  await home.owner.post(`/api/inbox/${thread._id}/reply`, { message: 'Behind the shed.' });
  await expect(page.locator('[part="reply"]').last()).toContainText('Behind the shed.', {
    timeout: 40_000,
  });
});

test('a website visitor is asked for an address, which the host then sees', async ({
  page,
  product,
  home,
}) => {
  const embed = await product.code(home.owner, home.id, { type: 'embed', origins: [product.url] });
  await page.goto(embed.url);
  await ask(page, 'Is there a sauna?');
  await fill(page, { 'Email address': 'visitor@example.com' });
  await button(page, 'Save').click();
  await expect(page.getByText('Replies also go to visitor@example.com')).toBeVisible();

  await signIn(page, home.owner, '/inbox');
  await page.getByRole('link', { name: /sauna/ }).click();
  await expect(page.getByText('Website visitor · visitor@example.com')).toBeVisible();
});

test('the console is installable, and its worker shows a push', async ({
  page,
  context,
  home,
  product,
}) => {
  await context.grantPermissions(['notifications']);
  await signIn(page, home.owner, '/alerts');
  await button(page.getByRole('region', { name: 'Email' }), 'Test').click();
  await expect(page.getByText('The test alert was sent.')).toBeVisible();

  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(src)).ok()).toBe(true);

  const registration = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  await page.evaluate(() =>
    navigator.serviceWorker
      .register('/push-worker.js')
      .then(() => navigator.serviceWorker.ready)
      .then(() => {}),
  );
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: product.url,
    registrationId: (await registration).registrationId,
    data: JSON.stringify({ title: 'A guest needs you', body: 'Sauna?', url: '/inbox' }),
  });
  const shown = async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title);
  await expect.poll(() => page.evaluate(shown)).toEqual(['A guest needs you']);
});
