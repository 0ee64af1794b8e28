import { expect, test } from './support/fixtures.ts';
import { ask, button, expectAccessible, heading, link, PHONE, signIn } from './support/page.ts';

test.use({ viewport: PHONE });

test('the welcome screen, its menus and its language switch', async ({ page, home }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto(home.qr.url);
  await expect(heading(page, 'Test Cottage')).toBeVisible();
  await expect(page.getByText('Automated assistant')).toBeVisible();
  await expect(page.locator('[part="chip"]')).toHaveText([
    'What amenities are included?',
    'Where can I park?',
    'How do I contact the host?',
  ]);
  expect(loaded.filter((url) => url.includes('/assets/'))).toEqual([]);
  await expectAccessible(page);

  await button(page, 'More options').click();
  await expect(link(page, 'Contact Front desk')).toHaveAttribute(
    'href',
    'https://wa.me/12025550142',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await expect(link(page, 'Sign up')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByLabel('Language').selectOption('de');
  await page.getByRole('button', { name: /parken/ }).click();
  await expect(page.locator('[part="reply"]')).toHaveAttribute('lang', 'en');
  await expect(page.getByText(/Englisch/)).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expectAccessible(page);
});

test("a host's text stays text", async ({ page, product, home }) => {
  const answer = '<img src=x onerror=alert(1)> javascript:alert(1) https://example.com/map.';
  const id = await product.home(home.owner, {
    name: '<b>Barn</b>',
    faqs: [{ question: 'Directions', answer }],
  });
  await page.goto((await product.code(home.owner, id)).url);
  const reply = await ask(page, 'Directions');
  await expect(reply).toContainText(answer);
  await expect(reply.locator('a')).toHaveAttribute('href', 'https://example.com/map');
  await expect(heading(page, '<b>Barn</b>')).toBeVisible();
  await button(page, 'More options').click();
  await expect(page.getByText('No contact options available')).toBeVisible();
});

test('a long history loads page by page', async ({ page, product, home }) => {
  const guest = await product.guest(home.qr);
  for (let number = 1; number <= 20; number++) await guest.ask(`Message ${number}`);
  await page.addInitScript(
    ([key, token]) => localStorage.setItem(key, token),
    [`porchlight:${home.qr.shortId}:token`, guest.token],
  );
  await page.goto(home.qr.url);
  await expect(page.getByText('Message 20')).toBeInViewport();
  await expect(page.locator('[part="question"]')).toHaveCount(15);
  await button(page, 'Load more').dispatchEvent('click');
  await expect(page.locator('[part="question"]')).toHaveCount(20);
  await expect(page.getByText('No more messages')).toBeAttached();
});

test('a failed entry and a failed message both offer Retry', async ({ page, home, errors }) => {
  errors.allow(/ERR_FAILED/);
  // Or the chat would try again by itself.
  await page.clock.pauseAt(Date.now());
  await page.route('**/guest-entry', (route) => route.abort(), { times: 1 });
  await page.goto(home.qr.url);
  await expect(page.getByText('Failed to start conversation')).toBeVisible();
  await button(page, 'Retry').click();

  await page.route('**/ai/chat', (route) => route.abort(), { times: 2 });
  await button(page, 'Where can I park?').click();
  await expect(page.getByText('An error occurred. Please try again.')).toBeVisible();
  await button(page, 'Retry').click();
  await expect(page.locator('[part="reply"]')).toContainText('gravel');
  await expect(page.locator('[part="question"]')).toHaveCount(1);
});

test('a dead code leads to a notice written for the guest', async ({ page, home, errors }) => {
  errors.allow(/404.*guest-entry/);
  await home.owner.delete(`/api/qrcode/${home.qr._id}`);
  await page.goto(home.qr.url);
  await expect(page).toHaveURL(/\/login/);
  await expect(page.getByText('ask your host for a new link')).toBeVisible();
});

test('a guest who reaches /chat gets their chat, and no console', async ({ page, home }) => {
  await page.goto(home.qr.url);
  await ask(page, 'Where can we park?');
  await page.goto('/chat');
  await expect(page.locator('[part="reply"]')).toContainText('gravel');
  await expectAccessible(page);
  await button(page, 'Menu').click();
  await expect(link(page, 'Log in')).toBeVisible();
  await expect(link(page, 'Dashboard')).toHaveCount(0);
});

test('a host who opens their own guest link stays signed in', async ({ page, home }) => {
  await signIn(page, home.owner, home.qr.url);
  await ask(page, 'Where can we park?');
  await page.goto('/dashboard');
  await expect(page.getByText('Hello, owner.')).toBeVisible();
});
