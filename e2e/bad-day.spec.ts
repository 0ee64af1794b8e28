import Sqlite from 'better-sqlite3';
import { URI } from 'otpauth';
import { PASSWORD } from '../server/test/actors.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, fill, heading, link, PHONE, signIn } from './support/page.ts';
import { scan } from './support/scan.ts';

const FAILED_CALL = /Failed to load resource/;

test('a host turns two-step login on, logs in with a recovery code, and ends that session', async ({
  page,
  device,
  home,
  errors,
}) => {
  errors.allow(FAILED_CALL);
  await signIn(page, home.owner, '/profile');
  await button(page, 'Set up').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'Current password': PASSWORD });
  await button(dialog, 'Continue').click();
  const app = URI.parse(await scan(dialog.getByRole('img', { name: /QR code/ })));
  await expectAccessible(page);
  await fill(dialog, { 'The code that the app shows': app.generate() });
  await button(dialog, 'Turn on').click();
  const recoveryCode = await dialog.getByRole('listitem').first().textContent();
  await button(dialog, 'I have saved them').click();

  const phone = await device({ viewport: PHONE });
  await phone.goto('/login');
  await fill(phone, { 'Username or email': 'owner', Password: PASSWORD });
  await button(phone, 'Log in').click();
  await fill(phone, { 'Code from your authenticator app': recoveryCode });
  await button(phone, 'Log in').click();
  await expect(phone).toHaveURL(/dashboard/);

  await page.reload();
  await expect(page.getByText('Recovery codes left: 9')).toBeVisible();
  await page.getByRole('button', { name: /^End: Chrome/ }).click();
  await expect(phone).toHaveURL(/login/);
});

test("a host sets the emergency numbers and an open, hidden Wi-Fi, and a guest's phone gets them even while storage is locked", async ({
  page,
  device,
  product,
  home,
  errors,
}) => {
  errors.allow(FAILED_CALL);
  await product.essentials(home.owner, home.id, { wifiName: 'Fjord' }, { country: 'NO' });
  await signIn(page, home.owner, `/essentials/${home.id}`);
  await expect(page.getByText('Guests get 110')).toBeVisible();
  await fill(page, { Ambulance: '116 117' });
  await page.getByLabel('The network is hidden').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved')).toBeVisible();

  const guest = await device({ viewport: PHONE });
  await guest.goto(home.qr.url);
  await button(guest, 'Guide').click();
  await button(guest, 'Show the Wi-Fi QR code').click();
  expect(await scan(guest.locator('.qr'))).toBe('WIFI:T:nopass;S:Fjord;H:true;;');
  await guest.reload();
  await expect(heading(guest, 'Welcome')).toBeVisible();

  const outsider = new Sqlite(product.databaseFile).exec('begin immediate');
  await guest.locator('[part="input"]').fill('There is a fire in the kitchen');
  await guest.locator('[part="input"]').press('Enter');
  await expect(guest.getByText('Your host has not been reached')).toBeVisible();
  await button(guest, 'Retry').click();
  await expect(guest.getByRole('alert')).toBeHidden();
  // Read once, since they would also return with the next failure.
  expect(await link(guest, 'Fire 110').isVisible()).toBe(true);
  outsider.close();
  await expect(guest.locator('[part="reply"]')).toContainText(
    /Ambulance: 116 117.*alerted your host/s,
    { timeout: 30_000 },
  );
});

test('an admin is told that the clock jumped, and confirms the date', async ({ page, product }) => {
  const admin = await product.admin();
  const file = new Sqlite(product.databaseFile);
  file.exec("update clock set seen_at = '2020-03-01T12:00:00.000Z'").close();
  await signIn(page, admin, '/dashboard');
  await link(page, 'Check the date').click();
  await expect(page.getByRole('region', { name: 'Clock' })).toContainText('2020');
  await button(page, 'The date is right').click();
  await button(page.getByRole('dialog'), 'The date is right').click();
  await expect(link(page, 'Check the date')).toBeHidden();
});
