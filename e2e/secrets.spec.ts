import { day } from '../server/test/day.ts';
import { ics, startFeed } from '../server/test/feeds.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, fill, heading, link, PHONE, signIn } from './support/page.ts';

test.use({ settings: { OUTBOUND_ALLOW: '127.0.0.1' }, viewport: PHONE });

test('a code is for the stay however fast it is saved, and going wider takes two steps', async ({
  page,
  product,
  home: { owner, id, qr },
}) => {
  await product.essentials(owner, id, { doorCode: '7395' });
  const last = async () => (await owner.get(`/api/faq/${id}`)).body.at(-1);
  async function write(question) {
    await button(page, 'Add FAQ').click();
    await page.getByLabel('Public', { exact: true }).check();
    await fill(page, { Question: question, Answer: 'Try 73 95 and then the tick' });
  }
  async function save(question) {
    await button(page, 'Save').click();
    await expect(heading(page, question)).toBeVisible();
  }
  await signIn(page, owner, `/faqs/${id}`);

  await write('Hasty');
  await save('Hasty');
  expect(await last()).toMatchObject({ visibility: 'stay' });

  await write('Deliberate');
  await expect(page.getByLabel('Guests', { exact: true })).toBeDisabled();
  await button(page, 'Let me show it more widely').click();
  await page.getByLabel('Public', { exact: true }).check();
  await save('Deliberate');
  expect(await last()).toMatchObject({ visibility: 'public' });

  const stranger = await product.guest(qr);
  await stranger.ask('Let me in', { askHost: true });
  await page.goto(`/inbox/${stranger.thread_id}`);
  await page.getByRole('textbox', { name: /reply/i }).fill('7395');
  await button(page, 'Send').click();
  await expect(page.getByRole('alert')).toContainText('has not shown the link or PIN');
  expect(JSON.stringify(await stranger.history())).not.toContain('"7395"');
  await button(page, 'Send anyway').click();
  await expect.poll(async () => (await stranger.history()).messages.at(-1).content).toBe('7395');

  await page.goto(`/embed/${id}`);
  await fill(page, { "Your site's addresses": 'example.com' });
  await button(page, 'Get the script tag').click();
  await expect(page.getByRole('dialog')).toContainText('On the gravel');
  await expect(button(page, 'Switch on anyway')).toBeVisible();

  await page.goto('/dashboard');
  await link(page, 'What can a stranger see?').click();
  await expect(heading(page, 'Deliberate')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use {{doorCode}} instead').first().click();
  await expect(page.getByText(/No door code was found/)).toBeVisible();
  expect(await last()).toMatchObject({ answer: 'Try {{doorCode}} and then the tick' });
});

test('a sheet asks for a missing time zone, and a doubtful stay calls from every screen', async ({
  page,
  product,
}) => {
  const owner = await product.host('owner');
  const stops = [];
  const booking = (uid) => ics('vrbo', [[uid, day(3), day(6), 'Reserved']]);
  const feed = await startFeed((stop) => stops.push(stop), booking('first'));
  async function upload(code) {
    await button(page, 'Import').click();
    const buffer = Buffer.from(`Name,Country,Door code,Calendar\nMaui Hut,US,${code},${feed.url}`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  }
  await signIn(page, owner, '/properties');
  await upload('1111');
  await button(page, 'Import 1').click();
  await expect(page.getByText('Choose a time zone for Maui Hut')).toBeVisible();
  await page.getByLabel('Time zone').selectOption('Pacific/Honolulu');
  await button(page, 'Import 1').click();
  await upload('2222');
  await expect(page.getByText('Door code: 1111 → 2222')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import 1').click();
  await expect(page.getByText('Added: 0. Updated: 1.')).toBeVisible();

  const [calendar] = (await owner.get('/api/calendars')).body;
  await owner.post(`/api/calendars/${calendar._id}/sync`);
  feed.body = booking('second');
  await owner.post(`/api/calendars/${calendar._id}/sync`);
  await page.reload();
  await link(page, '1 stay needs your answer').click();
  await expect(heading(page, 'Needs your answer')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Another guest').click();
  await expect(page.getByText(/We look forward/)).toBeVisible();
  for (const stop of stops) stop();
});
