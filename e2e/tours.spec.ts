import { productUrl, startFakeViator } from '../server/test/fake-viator.ts';
import { blankImage } from '../server/test/photos.ts';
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

const cards = (page) => page.locator('[part="tour"]');

async function askForTours(page, { qr }) {
  await page.goto(qr.url);
  await button(page, 'What tours are available?').click();
}

test('a host writes a tour with photos, a guest asks to book it, and the host sees that', async ({
  page,
  home,
  device,
  errors,
}) => {
  errors.allow(/400.*tours\/photos/);
  await signIn(page, home.owner, `/tours/${home.id}`);
  await button(page, 'Add tour').click();
  await page.getByText('Cancellation', { exact: true }).click();
  await fill(page, { Name: 'Kayaking', Price: '1,200', Duration: '2' });
  await page.getByLabel('Refundable').selectOption('true');
  const buffer = await blankImage(800, 500).png().toBuffer();
  const file = (name, bytes = buffer) => ({ name, mimeType: 'image/png', buffer: bytes });
  await page
    .locator('[type="file"]')
    .setInputFiles([
      file('a.png'),
      file('fake.png', Buffer.from('text')),
      file('b.png'),
      file('c.png'),
    ]);
  await expect(page.getByRole('alert')).toContainText('fake.png: This is not a JPEG');
  await button(page, 'Save').click();
  await expect(page.getByText('no thousands separator')).toBeVisible();
  await fill(page, { Price: '12,50' });
  await button(page, 'Save').click();
  await expect(heading(page, 'Kayaking')).toBeVisible();

  const phone = await device({ viewport: PHONE, locale: 'en-US' });
  await askForTours(phone, home);
  await cards(phone).click();
  const dialog = phone.getByRole('dialog', { name: 'Kayaking' });
  for (const text of [
    '£12.50 per person',
    '2 hours',
    'Location unavailable',
    'Tour description will be updated soon.',
    '1 / 3',
  ])
    await expect(dialog).toContainText(text);
  await expectAccessible(phone);

  await button(dialog, 'Previous image').press('ArrowLeft');
  await expect(dialog).toContainText('3 / 3');
  await dialog.locator('img').dragTo(dialog.locator('img'), {
    sourcePosition: { x: 250, y: 30 },
    targetPosition: { x: 90, y: 30 },
  });
  await expect(dialog).toContainText('1 / 3');
  await dialog.getByRole('tab', { name: 'Details' }).press('ArrowRight');
  await expect(dialog).toContainText('No specific requirements provided for this tour.');
  await phone.keyboard.press('ArrowRight');
  await expect(dialog).toContainText('Free cancellation up to 24 hours');

  await button(dialog, 'Book Now').click();
  await dialog.getByRole('textbox').fill('Friday, two of us');
  await button(dialog, 'Add to request').click();
  await expect(dialog.getByRole('status')).toHaveText('Added to your request.');
  await button(dialog, 'Close').press('Escape');
  await expect(cards(phone)).toBeFocused();

  await page.reload();
  await expect(page.getByText('Friday, two of us')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Kayaking' }).getByRole('cell')).toHaveText([
    'Kayaking',
    '1',
    '1',
  ]);
});

test('every failure has its own words, and the card stands in for missing details', async ({
  page,
  home,
  errors,
}) => {
  errors.allow(/api\/tours\/services/);
  await page.route('**/api/tours/services?*', (route) => route.abort(), { times: 1 });
  await page.goto(home.qr.url);
  await ask(page, 'What tours are available?');
  await expect(page.getByRole('alert')).toContainText('Failed to load tours');
  await button(page, 'Retry').click();
  await expect(page.getByText('No tours available for this search')).toBeVisible();

  await home.owner.post('/api/tours/services', { name: 'Walk', propertyIds: [home.id] });
  await page.reload();
  for (const [fail, words] of [
    [(route) => route.abort(), 'No response received from server'],
    [(route) => route.fulfill({ status: 503, json: { message: 'Busy' } }), 'API error: 503 - Busy'],
    [(route) => route.fulfill({ status: 404 }), 'Failed to load tour details: Tour not found'],
    [(route) => route.fulfill({ json: {} }), 'Empty tour data received'],
    [() => {}, 'Loading timed out. Please try again.'],
  ]) {
    await page.route('**/api/tours/services/*', fail, { times: 1 });
    await cards(page).click();
    const dialog = page.getByRole('dialog', { name: 'Walk' });
    for (const text of [words, 'Error Loading Tour', 'Price unavailable', 'Duration unavailable'])
      await expect(dialog).toContainText(text, { timeout: 30_000 });
    await button(dialog, 'Close').click();
  }
});

test.describe('with Viator', () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    settings: async ({}, use) => {
      const viator = await startFakeViator();
      await use(viator.settings);
      viator.stop();
    },
  });

  test("the host picks a destination, and guests page through its tours and book by Viator's link", async ({
    page,
    home,
  }) => {
    const body = await blankImage().png().toBuffer();
    await page.route('https://images.example/**', (route) => route.fulfill({ body }));
    await signIn(page, home.owner, `/tours/${home.id}`);
    await fill(page, { Destination: 'sev' });
    await button(page, 'Seville, Spain').click();
    await expect(page.getByText("Viator's tours in Seville")).toBeVisible();

    await askForTours(page, home);
    await expect(cards(page)).toHaveCount(10);
    await button(page, 'More').click();
    await expect(cards(page)).toHaveCount(12);
    await expect(button(page, 'More')).toHaveCount(0);
    await cards(page).first().click();
    await expect(page.getByRole('dialog')).toContainText('By the fountain');
    await expect(page.getByRole('img', { name: '4.7 out of 5 stars' })).toBeVisible();
    await expect(link(page, 'Book Now')).toHaveAttribute('href', productUrl('P1'));
  });
});
