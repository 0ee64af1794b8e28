import { PASSWORD } from '../server/test/actors.ts';
import { day } from '../server/test/day.ts';
import { expect, test } from './support/fixtures.ts';
import {
  ask,
  button,
  expectAccessible,
  fill,
  heading,
  link,
  PHONE,
  signIn,
} from './support/page.ts';

// One step off each job's simplest path: the second message, the second editor, the lost reply.

const HOUSE = { name: 'Test Cottage', propertyType: 'Cottage', location: '1 Test Lane' };
const FAILED_CALL = /Failed to load resource/;

/** The server does the work of each such write, and the browser never hears of it. */
const loseReplies = (page, url, options) =>
  page.route(
    url,
    async (route) => {
      if (route.request().method() === 'GET') return route.fallback();
      await route.fetch();
      await route.abort();
    },
    options,
  );

async function shareBins(product, { owner, id }) {
  const barn = await product.home(owner, { name: 'Barn', faqs: [] });
  const faq = {
    question: 'When are the bins collected?',
    answer: 'Tuesday.',
    propertyIds: [id, barn],
  };
  return { barn, faq: await product.succeed(owner.post('/api/shared-faqs', faq)) };
}

test('an emergency outlasts a reply about something else, on every screen, until it is acknowledged', async ({
  page,
  product,
  home,
}) => {
  const guest = await product.guest(home.qr);
  await guest.ask('Is there a sauna?');
  await signIn(page, home.owner, `/inbox/${guest.thread_id}`);
  await fill(page, { 'Your reply': 'The sauna is behind the shed.' });
  await guest.ask('I smell gas in the kitchen');
  await expect(page.getByText('The guest wrote again while you were typing')).toBeVisible();
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toContainText('behind the shed');

  await page.goto('/no-such-screen');
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Dashboard' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('I smell gas in the kitchen');
  await expectAccessible(page);
  await button(page, 'Acknowledge').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await home.owner.get(`/api/inbox/${guest.thread_id}`)).body.state).toBe('waiting');
});

test('undo gives back a shared FAQ with its override, a cancelled stay and a decided request', async ({
  page,
  product,
  home,
}) => {
  const { owner, id } = home;
  const { barn, faq } = await shareBins(product, home);
  const questions = [{ _id: faq._id, answer: 'Mondays here.' }];
  const before = await product.succeed(owner.post('/api/faq', { propertyId: barn, questions }));
  const atBarn = () => product.succeed(owner.get(`/api/faq/${barn}`));
  await signIn(page, owner, '/faqs/shared');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await button(page, 'Undo').dblclick();
  await expect(page.getByText('2 properties')).toBeVisible();
  expect(await atBarn()).toEqual(before);

  await button(page, 'Edit').click();
  await page.getByLabel('Barn').uncheck();
  await expect(page.getByRole('alert')).toContainText('written just for Barn');
  await button(page, 'Save').click();
  await button(page, 'History').click();
  await button(page, 'Restore').first().dblclick();
  await expect.poll(atBarn).toEqual(before);

  await product.essentials(owner, id, {}, { timeZone: 'UTC' });
  const stay = await product.stay(owner, id, day(0), day(3), { guestName: 'Demo Guest' });
  const guest = await product.guest(stay);
  const extra = {
    kind: 'other',
    name: 'Bikes',
    price: { amount: 12, currency: 'EUR' },
    propertyIds: [id],
  };
  const { _id: extraId } = await product.succeed(owner.post('/api/extras', extra));
  await guest.post('/ai/request', { thread_id: guest.thread_id, extraId, note: 'Two, please' });
  await page.goto('/stays');
  await page.getByRole('button', { name: /Demo Guest/ }).click();
  await button(page, 'Cancel this stay').click();
  await button(page, 'Yes, cancel the stay').click();
  await button(page, 'Undo').click();
  await expect
    .poll(async () =>
      (await guest.get('/ai/open')).body.history?.messages.filter(({ isTimed }) => !isTimed),
    )
    .toHaveLength(1);

  await page.goto('/inbox/requests');
  await expect(page.getByRole('article')).toContainText(/Demo Guest · .*Two, please/);
  await button(page, 'Decline').click();
  await button(page, 'Take back the decision').click();
  await expect(button(page, 'Approve')).toBeVisible();
});

test("a second write keeps the first's changes, and shows those that it would replace", async ({
  page,
  product,
  home,
}) => {
  const { owner, id } = home;
  await signIn(page, owner, '/properties');
  await button(page, 'Edit').click();
  await fill(page, { Name: 'Heron Cottage', 'Property type': 'Lodge' });
  await owner.put(`/api/property/${id}`, {
    ...HOUSE,
    propertyType: 'Cabin',
    contactPhone: '+1 202 555 0199',
  });
  page.once('dialog', (question) => question.dismiss());
  await page.goBack();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved meanwhile: Cabin')).toBeVisible();
  await button(page, 'Save').click();
  await expect(heading(page, 'Heron Cottage')).toBeVisible();
  expect((await owner.get(`/api/property/${id}`)).body).toMatchObject({
    propertyType: 'Lodge',
    contactPhone: '+12025550199',
  });

  await page.goto(`/essentials/${id}`);
  await fill(page, { 'Wi-Fi network': 'Heron' });
  await product.essentials(owner, id, { parking: 'In the yard' }, { platformSafe: true });
  await page.reload();
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await owner.get(`/api/essentials/${id}`)).body)
    .toMatchObject({
      facts: { wifiName: { value: 'Heron' }, parking: { value: 'In the yard' } },
      platformSafe: true,
    });

  const { barn, faq } = await shareBins(product, home);
  await page.goto('/faqs/shared');
  await button(page, 'Edit').click();
  await fill(page, { Answer: 'Friday.' });
  await owner.put(`/api/shared-faqs/${faq._id}`, { ...faq, answer: 'Thursday.' });
  await owner.post('/api/faq', { propertyId: barn, questions: [] });
  await page.reload();
  await button(page, 'Cancel').click();
  await button(page, 'Undo').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Thursday.');
  await button(page, 'Save').click();
  await expect(button(page, 'History')).toBeVisible();
  expect((await owner.get('/api/shared-faqs')).body).toMatchObject([
    { answer: 'Friday.', propertyIds: [id] },
  ]);

  await page.goto('/profile');
  const panel = (name) => page.getByRole('region', { name });
  await button(panel('Basic information'), 'Edit').click();
  await fill(page, { 'Full name': 'Demo Host' });
  await button(panel('Security'), 'Edit').click();
  await fill(page, { 'New password': 'half typed' });
  await button(panel('Basic information'), 'Edit').click();
  await expect(page.getByLabel('Full name')).toHaveValue('Demo Host');
  await button(panel('Security'), 'Edit').click();
  await expect(page.getByLabel('New password')).toHaveValue('half typed');
});

test("a host's lost reply makes nothing twice and claims no failure, and a failed read rests", async ({
  page,
  home,
  errors,
}) => {
  errors.allow(FAILED_CALL);
  await signIn(page, home.owner, '/properties');
  await button(page, 'Add property').click();
  await fill(page, { Name: 'Barn', 'Property type': 'Barn', Location: 'Next door' });
  await loseReplies(page, '**/api/property');
  await button(page, 'Save').dblclick();
  await expect(page.getByRole('alert')).toContainText('may or may not have gone through');
  await page.unrouteAll();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await home.owner.get('/api/property/user/current')).body.owned).toHaveLength(2);

  await button(page, 'Duplicate').first().click();
  await fill(page, { Name: 'Lfot' });
  await loseReplies(page, '**/duplicate');
  await button(page.getByRole('dialog'), 'Duplicate').click();
  await expect(page.getByRole('alert')).toContainText('may or may not have gone through');
  await page.unrouteAll();
  await fill(page, { Name: 'Loft' });
  await button(page.getByRole('dialog'), 'Duplicate').click();
  await expect(page.getByRole('alert')).toContainText('Your earlier try was saved after all');

  await page.goto(`/faqs/${home.id}`);
  await loseReplies(page, '**/api/faq');
  await button(page, 'Delete').first().click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('FAQ deleted')).toBeVisible();

  let reads = 0;
  await page.route('**/api/users/profile', (route) =>
    route.fulfill({ status: 500, json: { read: ++reads } }),
  );
  await page.goto('/profile');
  await expect(button(page, 'Retry')).toBeVisible();
  await link(page, 'Properties').click();
  await expect(heading(page, 'Barn')).toBeVisible();
  expect(reads).toBeLessThan(5);

  await page.clock.install();
  await page.route(
    '**/api/property/*',
    (route) => route.request().method() === 'GET' && route.fallback(),
  );
  await button(page, 'Edit').first().click();
  const hanging = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, 'Save').click();
  await hanging;
  await page.clock.fastForward(6000);
  await expect(page.getByText('Still waiting for the server')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test("a guest's message waits out a dead line and arrives once, and the history is there offline", async ({
    page,
    context,
    home,
    errors,
  }) => {
    errors.allow(FAILED_CALL);
    await page.goto(home.qr.url);
    await ask(page, 'Where can we park?');
    await button(page, 'This did not help').click();
    await button(page, 'Ask the host').dblclick({ delay: 100 });
    await expect(page.getByRole('log')).toContainText("I've alerted your host");
    await expect(button(page, 'Ask the host')).toHaveCount(0);

    await page.route(/\/(ai|api)\//, (route) => route.abort());
    for (let times = 0; times < 2; times++) {
      await fill(page, { 'Your message': 'What is the Wi-Fi password?' });
      await button(page, 'Send').click();
    }
    await expect(page.getByText('Waiting to send')).toHaveCount(1);
    await page.unrouteAll();
    await expect(page.getByRole('log')).toContainText('low-tide-lantern', { timeout: 20_000 });
    await expect(page.getByText('Sent', { exact: true })).toHaveCount(3);

    await page.waitForFunction(() =>
      navigator.serviceWorker.ready.then(() => caches.match(location.pathname)),
    );
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText('You are offline')).toBeVisible();
    await context.setOffline(false);
    await page.route('**/guest-entry', () => {});
    await page.reload();
    await expect(page.getByRole('log').getByText('low-tide-lantern')).toBeVisible({
      timeout: 10_000,
    });
  });

  test('a guest orders only at the price that they saw, and what the host withdraws leaves their screen', async ({
    page,
    product,
    home,
    errors,
  }) => {
    errors.allow(/412|401|410/);
    const { owner, id } = home;
    await product.essentials(owner, id, { doorCode: '1357' }, { timeZone: 'UTC' });
    const stay = await product.stay(owner, id, day(-1), day(3));
    const late = (amount) => ({
      kind: 'late-check-out',
      name: 'Late check-out',
      price: { amount, currency: 'GBP' },
      propertyIds: [id],
    });
    const { _id: extraId } = await product.succeed(owner.post('/api/extras', late(25)));
    const requests = () => product.succeed(owner.get('/api/requests'));
    await page.goto(stay.url);
    await button(page, 'Guide').click();
    await expect(page.getByText('1357')).toBeVisible();
    await owner.put(`/api/stays/${stay._id}`, { doorCode: '2468' });
    await expect(page.getByText('2468')).toBeVisible();
    await page.goBack();

    await ask(page, 'Could we check out a bit later on Sunday?');
    await expect(page.getByText('£25.00')).toBeVisible();
    await owner.put(`/api/extras/${extraId}`, late(60));
    await fill(page, { 'Day, time or a note': 'Until two' });
    await button(page, 'Request').click();
    await expect(page.getByRole('alert')).toContainText('from £25.00 to £60.00. Nothing was sent');
    expect(await requests()).toEqual([]);
    await button(page, 'Request').click();
    await expect.poll(requests).toMatchObject([{ price: { amount: 60 }, note: 'Until two' }]);
    await owner.delete(`/api/extras/${extraId}`);
    await expect(page.getByText('Your host no longer offers this.')).toBeVisible();

    await owner.put(`/api/stays/${stay._id}`, { status: 'cancelled' });
    await expect(page).toHaveURL(/guest=expired/);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
      /: ?2468|"2468|Until two/,
    );
  });

  test('Back closes a tour, whose price is asked about again if it has changed', async ({
    page,
    product,
    home,
    errors,
  }) => {
    errors.allow(/412/);
    const boat = (amount) => ({
      name: 'Boat',
      price: { amount, currency: 'GBP' },
      propertyIds: [home.id],
    });
    const { _id } = await product.succeed(home.owner.post('/api/tours/services', boat(25)));
    await page.goto(home.qr.url);
    await ask(page, 'What tours are available?');
    await page.locator('[part="tour"]').click();
    await expect(page.getByRole('tab', { name: 'Details' })).toBeVisible();
    await home.owner.put(`/api/tours/services/${_id}`, boat(60));
    await button(page, 'Book Now').click();
    await expect(page.getByRole('dialog')).toContainText(
      'is now: £60 per person. Nothing was sent',
    );
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('[part="tour"]')).toContainText('£60');
  });
});

test('the console shows a date, a number, a language and a sign as they will work', async ({
  page,
  product,
  home,
  errors,
}) => {
  errors.allow(/400/);
  await signIn(page, home.owner, `/qrcodes/${home.id}`);
  await button(page, 'Generate Access').click();
  await page.getByLabel('Valid through').pressSequentially('02302099');
  await button(page, 'Generate').click();
  await expect(page.getByRole('alert')).toHaveText('This date is incomplete, or does not exist');
  await fill(page, { 'Valid through': '2099-02-27' });
  await button(page, 'Generate').click();
  await expect(page.getByText(/27 Feb 2099, 23:59/)).toBeVisible();

  const name =
    'The Old Harbourmaster’s House by the Lower Lock, Second Floor, Seaward Side, with Roof Terrace and Boathouse Number Two';
  const id = await product.home(home.owner, { name, country: 'DE' });
  await page.goto(`/signs/${id}`);
  await page.getByRole('button', { name: /^Make/ }).click();
  await expect(page.getByText('works only on this computer')).toBeVisible();
  for (const paper of await page.getByRole('group', { name: 'Paper' }).getByRole('button').all()) {
    await paper.click();
    const spill = (face) =>
      Math.max(
        ...[...face.children].map(
          (part) => face.getBoundingClientRect().top - part.getBoundingClientRect().top,
        ),
        face.scrollHeight - face.clientHeight,
      );
    expect(await page.locator('.sign-face').first().evaluate(spill)).toBeLessThanOrEqual(0);
  }

  await page.goto('/profile');
  await button(page, 'Edit').first().click();
  await fill(page, { Phone: 'keine Ahnung' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('cannot be dialled');
  await fill(page, { Phone: '030 1234567' });
  await expect(page.getByText('Guests will dial +49301234567.')).toBeVisible();
  await page.goto('/profile?lng=de');
  await expect(page.getByRole('combobox')).toHaveValue('en');
  await button(page, 'Deutsch für beides').click();
  await expect
    .poll(async () => (await home.owner.get('/api/users/profile')).body.language)
    .toBe('de');
});

test('a mistyped address is no dead end, at signup or in the profile', async ({
  page,
  product,
  errors,
}) => {
  errors.allow(/409/);
  async function signUp(Email) {
    await page.goto('/');
    await page
      .getByRole('banner')
      .getByRole('link', { name: /^Start/ })
      .click();
    await fill(page, { Username: 'demo', Email, Password: PASSWORD, 'Confirm password': PASSWORD });
    await button(page, 'Sign up').click();
    await expect(page.getByText(`code to ${Email}`)).toBeVisible();
  }
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await signUp('demo@exmaple.com');
  await signUp('demo@exampel.com');
  await page.reload();
  await button(page, 'Change the email address').click();
  await fill(page, { Email: 'demo@example.com', Password: PASSWORD });
  await button(page, 'Send a new code').click();
  await expect(page.getByText('code to demo@example.com')).toBeVisible();
  await fill(page, { 'Verification code': (await product.lastMail('demo@example.com')).code });
  await button(page, 'Verify').click();
  await expect(page).toHaveURL(/dashboard/);
  expect(await page.evaluate(() => localStorage.uniqueUserId)).toBeTruthy();

  await page.goto('/profile');
  await button(page, 'Edit').first().click();
  await fill(page, { Email: 'other@example.com' });
  await button(page, 'Save').click();
  await button(page, 'Resend code').click();
  await expect(page.getByText('A new code is on its way.')).toBeVisible();
  await button(page, 'Cancel the change').click();
  await expect(page.getByLabel('Verification code')).toHaveCount(0);
});
