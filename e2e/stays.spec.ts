import { day } from '../server/test/day.ts';
import { ics, reservation, startFeed } from '../server/test/feeds.ts';
import { photoForm } from '../server/test/photos.ts';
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
import { scan } from './support/scan.ts';

test.use({ settings: { OUTBOUND_ALLOW: '127.0.0.1' } });

const MANUAL = `# Welcome to the Boathouse

## Getting in
The key safe is by the front door. The code is 0417.

## Bins
They are collected on Tuesday morning.
`;

test('a home set up from a manual and a calendar tells its door code only during the stay', async ({
  page,
  device,
  product,
  errors,
}) => {
  errors.allow(/status of (401|410)/);
  const owner = await product.host('owner');
  const id = await product.home(owner, { faqs: [], timeZone: 'UTC' });
  const stops = [];
  const booking = (from, to) =>
    ics('airbnb', [['one', day(from), day(to), 'Reserved', reservation('HMBOAT0001')]]);
  const feed = await startFeed((stop) => stops.push(stop), booking(5, 8));

  await signIn(page, owner, `/faqs/${id}`);
  await button(page, 'Import').click();
  await fill(page, { 'Or paste the text': MANUAL });
  await button(page, 'Preview').click();
  await expect(page.getByLabel('Who may see this: Getting in')).toHaveValue('stay');
  await fill(page, { 'Question 1': 'What is the door code?' });
  await expectAccessible(page);
  await button(page, 'Import 2').click();
  await expect(page.getByRole('heading', { name: 'Bins' })).toBeVisible();

  await page.goto('/stays/links');
  await fill(page, { 'Calendar link': feed.url });
  await button(page, 'Connect').click();
  await expect(page.getByText(/Airbnb · synced/)).toBeVisible();
  await link(page, 'Calendar').click();
  await page.getByRole('button', { name: /HMBOAT0001/ }).click();
  const welcome = await page.getByText(/We look forward/).textContent();
  await expectAccessible(page);

  // The server's clock is real, so it is the booking that moves.
  async function moveTo(from, to) {
    feed.body = booking(from, to);
    await page.goto('/stays/links');
    await Promise.all([page.waitForResponse('**/sync'), button(page, 'Sync now').click()]);
  }

  const guest = await device({ viewport: PHONE });
  await guest.goto(welcome.match(/http\S+/)[0]);
  await expect(await ask(guest, 'What is the door code?')).toContainText(
    'will be available here from',
  );

  await moveTo(-1, 2);
  await expect(await ask(guest, 'whats the code for the door')).toContainText('0417');
  const atWall = await device({ viewport: PHONE });
  await atWall.goto((await product.code(owner, id)).url);
  await ask(atWall, 'What is the door code?');
  await fill(atWall, { 'Six-digit PIN': welcome.match(/PIN is (\d{6})/)[1] });
  await expectAccessible(atWall);
  await button(atWall, 'Unlock').click();
  await expect(atWall.locator('[part="reply"]').last()).toContainText('0417');

  await moveTo(-4, -2);
  await expect(guest.getByRole('log')).not.toContainText('0417');
  await expect(atWall.getByText('0417')).toHaveCount(0);
  await expect(await ask(atWall, 'What is the door code?')).not.toContainText('0417');
  for (const device of [guest, atWall]) {
    expect(await device.evaluate(() => JSON.stringify(localStorage))).not.toContain('code is 0417');
  }
  await moveTo(-20, -15);
  await expect(heading(guest, 'This stay has ended')).toBeVisible();
  await expectAccessible(guest);
  for (const stop of stops) stop();
});

test('the essentials make a card that works offline until the access ends', async ({
  page,
  device,
  product,
  errors,
}) => {
  errors.allow(/ERR_(CONNECTION|FAILED|INCOMPLETE|EMPTY)/);
  const owner = await product.host('owner');
  const { _id: photoId } = await product.succeed(owner.post('/api/faq/photos', await photoForm()));
  const faqs = [
    { question: 'Where can we park?', answer: 'By the green gate.', photoIds: [photoId] },
  ];
  const id = await product.home(owner, { faqs });
  await signIn(page, owner, `/essentials/${id}`);
  await fill(page, {
    Address: '4 Mill Lane',
    'Wi-Fi network': 'Casa;Sol',
    'Wi-Fi password': 'a:b,c',
  });
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  const guest = await device({
    viewport: PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await guest.goto((await product.code(owner, id, { type: 'link' })).url);
  await button(guest, 'Guide').click();
  await button(guest, 'Copy: Wi-Fi password').click();
  expect(await guest.evaluate(() => navigator.clipboard.readText())).toBe('a:b,c');
  await expect(link(guest, 'Open the map')).toHaveAttribute('href', /4%20Mill%20Lane/);
  await button(guest, 'Show the Wi-Fi QR code').click();
  expect(await scan(guest.getByRole('img', { name: /QR code/ }))).toBe(
    'WIFI:T:WPA;S:Casa\\;Sol;P:a\\:b\\,c;;',
  );
  await guest.getByText('Where can we park?').click();
  await expect(guest.getByRole('img', { name: /photo/ })).toHaveAttribute('width', /\d/);
  await expectAccessible(guest);

  const keptPhoto = `/kept-photos/${photoId}`;
  const isKept = (url) =>
    guest.evaluate(async (url) => Boolean(await caches.match(url, { ignoreVary: true })), url);
  await expect.poll(() => isKept(guest.url()).then((page) => page && isKept(keptPhoto))).toBe(true);
  await guest.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await product.stop();
  await guest.reload();
  await expect(guest.getByText('You are offline')).toBeVisible();
  await expect(guest.getByText('a:b,c')).toBeVisible();
  await button(guest, 'Parking and transport').click();
  await expect(guest.getByRole('img', { name: /photo/ })).toHaveAttribute('width', /\d/);

  await guest.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await guest.reload();
  await expect(button(guest, 'Retry')).toBeVisible();
  await expect
    .poll(() => guest.evaluate(() => JSON.stringify(localStorage)))
    .not.toContain('a:b,c');
  await expect(guest.getByText('a:b,c')).toHaveCount(0);
  await expect.poll(() => isKept(keptPhoto)).toBe(false);
});

test('an open guide follows the essentials and FAQs, though the guest has never written', async ({
  page,
  product,
  home,
}) => {
  await product.essentials(home.owner, home.id, { wifiPassword: 'first-key' });
  const listening = page.waitForResponse('**/ai/events*');
  await page.goto(home.qr.url);
  await expect(page.getByText('first-key')).toBeVisible();
  await listening;
  await product.essentials(home.owner, home.id, { wifiPassword: 'second-key' });
  await expect(page.getByText('second-key')).toBeVisible();
  const questions = [{ question: 'When are the bins emptied?', answer: 'On Tuesdays.' }];
  await home.owner.post('/api/faq', { propertyId: home.id, questions });
  await expect(page.getByText('When are the bins emptied?')).toBeVisible();
});

test('each home gets a sheet whose code scans, on every paper', async ({ page, product, home }) => {
  await product.home(home.owner, { name: 'Z second home' });
  await signIn(page, home.owner, '/signs');
  await button(page, 'Make signs').click();
  for (const [paper, width] of [
    ['A4', 595],
    ['Letter', 612],
    ['Table card', 595],
  ]) {
    await page.emulateMedia({ media: 'screen' });
    await button(page, paper).click();
    await page.emulateMedia({ media: 'print' });
    const face = page.locator('.printed .sign').first().locator('.sign-face').last();
    await expect(face.locator('[lang]')).toHaveCount(8);
    await expect.poll(() => scan(face)).toBe(home.qr.url);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
      Math.round(points),
    );
    expect(widths).toEqual([width, width]);
  }
});

test('a shared answer is written once, changed for one home, and restored from the history', async ({
  page,
  product,
  home,
}) => {
  await product.home(home.owner, { name: 'Other' });
  await product.essentials(home.owner, home.id, { checkOut: '10:30' });
  await signIn(page, home.owner, '/faqs/shared');
  await button(page, 'Add shared FAQ').click();
  await fill(page, { Question: 'Leaving', Answer: 'Please leave by' });
  await page.getByText('Insert an essential').click();
  await button(page, 'Check-out by').click();
  await button(page, 'Save').click();
  await expect(page.getByText('2 properties')).toBeVisible();

  await page.goto(`/faqs/${home.id}`);
  const card = page.getByRole('listitem').filter({ hasText: 'Leaving' });
  await expect(card).toContainText('Please leave by 10:30');
  await button(card, 'Edit').click();
  await fill(page, { Answer: 'Stay as long as you like.' });
  await button(page, 'Save').click();
  await expect(card).toContainText('Shared, changed here');

  await button(page, 'History').click();
  await button(page, 'Restore').click();
  await expect(card).toContainText('Please leave by 10:30');
  await expect(card).not.toContainText('changed here');

  await page.getByText(/Usual questions still unanswered/).click();
  await button(page, 'Are pets allowed?').click();
  await expect(page.getByLabel('Question', { exact: true })).toHaveValue('Are pets allowed?');
});

test('platform-safe mode leaves a guest no sign-up prompt and no messaging link', async ({
  page,
  product,
  home,
}) => {
  await product.essentials(home.owner, home.id, {}, { platformSafe: true });
  await page.goto(home.qr.url);
  await ask(page, 'Is there a sauna?');
  await button(page, 'Menu').click();
  await expect(button(page, 'House guide')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});
