import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { PASSWORD } from '../server/test/actors.ts';
import { models } from '../server/test/models.ts';
import { expect, test } from './support/fixtures.ts';
import { ask, button, fill, heading, link, PHONE } from './support/page.ts';

const PARKING = 'On the gravel beside the cottage, free of charge.';
const account = (name) => ({
  Username: name,
  Email: `${name}@example.com`,
  Password: PASSWORD,
  'Confirm password': PASSWORD,
});

test.describe('with the real model', () => {
  test.skip(!models, 'The model could not be downloaded.');
  test.use({
    settings: {
      EMBEDDING_MODEL: models?.embedder,
      READER_MODEL: models?.reader,
      RATE_LIMITS: 'on',
    },
  });

  test("from an empty installation to a guest who gets the host's answer", async ({
    page,
    product,
    device,
    errors,
  }) => {
    const admin = await device();
    await admin.goto(await product.printed(/(http\S+setup\S+)\n/));
    await fill(admin, account('root'));
    await button(admin, 'Create admin').click();
    await expect(link(admin, 'Users')).toBeVisible();

    await page.goto('/signup');
    await fill(page, account('host'));
    await button(page, 'Sign up').click();
    await expect(page.getByText('No mail server is set up here')).toBeVisible();
    await fill(page, { 'Verification code': (await product.lastMail('host@example.com')).code });
    await button(page, 'Verify').click();

    await link(page, 'Add your first property').click();
    await button(page, 'Add property').click();
    await fill(page, {
      Name: 'Heron Cottage',
      'Property type': 'Cottage',
      Location: '4 Example Lane',
      'Contact phone': '06 39 98 12 34',
    });
    await page.getByLabel('Country').selectOption('FR');
    await button(page, 'Save').click();

    await link(page, 'FAQ').click();
    for (const [Question, Answer] of [
      ['What time is check-in?', 'From 4 pm.'],
      ['Is there parking?', PARKING],
      ['What is the Wi-Fi password?', 'It is low-tide-lantern.'],
    ]) {
      await button(page, 'Add FAQ').click();
      await fill(page, { Question, Answer });
      await button(page, 'Save').click();
      await expect(heading(page, Question)).toBeVisible();
    }

    await link(page, 'Access codes').click();
    await expect(page.getByRole('button', { name: /Heron Cottage/ })).toBeVisible();
    await button(page, 'Generate Access').click();
    await button(page, 'Generate').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download').click(),
    ]);
    const image = PNG.sync.read(readFileSync(await download.path()));
    const scanned = jsQR(new Uint8ClampedArray(image.data), image.width, image.height).data;

    await product.printed(/model is ready/);
    const phone = await device({ viewport: PHONE, isMobile: true });
    await phone.goto(scanned);
    await expect(await ask(phone, 'where do I leave the car?')).toContainText(PARKING);
    await expect(await ask(phone, 'wo kann ich parken')).toContainText(PARKING);
    await expect(await ask(phone, 'Is there a washing machine?')).toContainText("I don't know");
    await expect(link(phone, 'Contact host')).toHaveAttribute('href', 'https://wa.me/33639981234');

    // The open pages' streams break with the server.
    errors.allow(/net::ERR_/);
    await product.stop('SIGKILL');
    await product.start();
    await phone.reload();
    await expect(phone.locator('[part="reply"]')).toHaveCount(3);
    await expect(await ask(phone, '¿Dónde podemos aparcar?')).toContainText(PARKING);
    await page.goto('/dashboard');
    // Once as a guest who waits, and once as a question to teach.
    await expect(page.getByText('Is there a washing machine?')).toHaveCount(2);
    await expect(page.getByText('Four steps')).toBeHidden();
  });
});

test.describe('the demo', () => {
  test.use({ settings: { command: 'demo' } });

  test('prints a guest link and a login that work', async ({ page, product }) => {
    await page.goto(await product.printed(/Guest link: (\S+)\n/));
    await button(page, 'Where can I park?').click();
    await expect(page.locator('[part="reply"]')).toContainText('gravel');

    await page.goto('/login');
    await fill(page, {
      'Username or email': 'demo-host',
      Password: await product.printed(/Password: (\S+)\n/),
    });
    await button(page, 'Log in').click();
    await expect(page.getByText('answers by keywords')).toBeVisible();
    await link(page, 'Properties').click();
    await expect(page.getByRole('heading', { name: '(demo)' })).toHaveCount(30);
  });
});
