import { PASSWORD } from '../server/test/actors.ts';
import { expect, test } from './support/fixtures.ts';
import { button, fill, heading, link, signIn } from './support/page.ts';

async function logIn(page, name, Password = PASSWORD) {
  await fill(page, { 'Username or email': name, Password });
  await button(page, 'Log in').click();
}

test('signup names each mistake, and clears it when the field is edited', async ({ page }) => {
  await page.goto('/verify');
  await expect(page).toHaveURL('/signup');
  await fill(page, {
    Username: 'ab',
    Email: 'nope',
    Password: 'short',
    'Confirm password': 'other',
  });
  await button(page, 'Sign up').click();
  await expect(page.getByRole('alert')).toHaveText([
    /at least 3/,
    'Please enter a valid email',
    /at least 8/,
    'Passwords do not match',
  ]);
  await fill(page, { Email: 'still wrong', Password: 'Longer-passw0rd' });
  await expect(page.getByRole('alert')).toHaveCount(2);
  await expect(page.getByText('Very strong')).toBeVisible();
});

test('an unverified login leads to the code, and then to the page that was wanted', async ({
  page,
  product,
  errors,
}) => {
  errors.allow(/40[13].*auth\/login/);
  await product.anonymous.post('/api/auth/signup', {
    username: 'ana',
    email: 'ana@example.com',
    password: PASSWORD,
  });
  await page.goto('/profile');
  await logIn(page, 'ana', 'wrong password');
  await expect(page.getByRole('alert')).toHaveText('Wrong username or password.');
  await logIn(page, 'ana');
  await button(page, 'Resend code').click();
  await expect(page.getByText('A new code is on its way.')).toBeVisible();
  await fill(page, { 'Verification code': '12ab3' });
  await expect(button(page, 'Verify')).toBeDisabled();
  await fill(page, {
    'Verification code': ` ${(await product.lastMail('ana@example.com')).code} `,
  });
  await button(page, 'Verify').click();
  await expect(page).toHaveURL('/profile');
});

test('an expired session returns to the same page after login', async ({ page, home, errors }) => {
  errors.allow(/401/);
  await home.owner.post('/api/auth/logout');
  await signIn(page, home.owner, `/faqs/${home.id}`);
  await expect(page.getByText('Your session has ended')).toBeVisible();
  await logIn(page, 'owner');
  await expect(heading(page, 'Where can we park?')).toBeVisible();
});

test('a forgotten password is reset by mail', async ({ page, product }) => {
  await product.host('ana');
  await page.goto('/login');
  await link(page, 'Forgot your password?').click();
  await fill(page, { Email: 'ana@example.com' });
  await button(page, 'Send the link').click();
  await expect(page.getByText('a link is on its way')).toBeVisible();
  await page.goto((await product.lastMail('ana@example.com')).link);
  await fill(page, { 'New password': 'a new password', 'Confirm password': 'a new password' });
  await button(page, 'Change password').click();
  await expect(page).toHaveURL('/dashboard');
});

test('the profile edits one section at a time, and logs out', async ({ page, product }) => {
  const user = await product.host('ana');
  await signIn(page, user, '/profile');
  const section = (name) => page.getByRole('region', { name });
  await button(section('Additional information'), 'Edit').click();
  await button(section('Basic information'), 'Edit').click();
  await fill(page, { 'Full name': 'Ana Example', Email: 'new@example.com' });
  await button(page, 'Save').click();
  await expect(page.getByText('Changes saved')).toBeVisible();
  await expect(section('Basic information').getByText('ana@example.com')).toBeVisible();
  await fill(page, { 'Verification code': (await product.lastMail('new@example.com')).code });
  await button(page, 'Verify').click();
  await expect(page.getByText('new@example.com', { exact: true })).toBeVisible();

  await button(section('Security'), 'Edit').click();
  await fill(page, {
    'Current password': PASSWORD,
    'New password': 'a new password',
    'Confirm password': 'a new password',
  });
  await button(page, 'Save').click();
  await expect(section('Activity')).not.toContainText('Never');

  await button(page, 'Log out').click();
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.token)).toBeUndefined();
  expect((await user.get('/api/users/profile')).status).toBe(401);
});

test('the language comes from the address, then the last choice, then the browser', async ({
  device,
}) => {
  const page = await device({ locale: 'es-MX' });
  for (const [path, language] of [
    ['/login', 'es'],
    ['/login?lng=de', 'de'],
    ['/signup', 'de'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('combobox')).toHaveValue(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});

test('corrupt or blocked storage does not blank the console', async ({ page, product }) => {
  await product.host('ana');
  await signIn(page, { token: '{"ü\n', userId: '', role: 'emperor' }, '/dashboard');
  await expect(page).toHaveURL('/login');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await logIn(page, 'ana');
  await expect(page.getByText('Hello, ana.')).toBeVisible();
});

test.describe('with registration by PIN', () => {
  test.use({ settings: { REGISTRATION: 'pin' } });

  test('an admin lets someone in, finds them and deletes them', async ({
    page,
    product,
    device,
    errors,
  }) => {
    errors.allow(/409.*api\/users/);
    await signIn(page, await product.admin(), '/user-management');
    await button(page, 'Generate PIN').click();
    await expect(page.getByLabel('Host')).toBeChecked();
    await button(page.getByRole('dialog'), 'Generate PIN').click();
    const user = await product.host('ana', { pin: await page.locator('output').textContent() });
    await product.home(user);

    const other = await device();
    await signIn(other, user, '/user-management');
    await expect(other).toHaveURL('/');
    await expect(link(other, 'Dashboard')).toBeVisible();

    await page.reload();
    await page.getByLabel('Role').selectOption('guest');
    await expect(page.getByText('Guests need no account')).toBeVisible();
    await page.getByLabel('Role').selectOption('all');
    for (const [name, warning, outcome] of [
      ['ana', '1 property goes too', 'User deleted'],
      ['root', 'for good', 'The last admin cannot be deleted.'],
    ]) {
      await fill(page, { 'Search users': name });
      await button(page, 'Delete').click();
      await expect(page.getByRole('dialog')).toContainText(warning);
      await button(page.getByRole('dialog'), 'Delete').click();
      await expect(page.getByText(outcome)).toBeVisible();
    }
  });
});
