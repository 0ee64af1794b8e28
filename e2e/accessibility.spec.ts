import { day } from '../server/test/day.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, PHONE, signIn } from './support/page.ts';

const DESKTOP = { width: 1440, height: 900 };

async function expectReadyAndAccessible(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await page.waitForLoadState('networkidle');
  // No text key may show in place of its text.
  await expect(page.locator('body')).not.toContainText(
    /\b(common|nav|errors|landing|stats|codes|faqs)\.[a-z]/,
  );
  await expectAccessible(page);
}

for (const [name, viewport, locale] of [
  ['a phone in German', PHONE, 'de'],
  ['a desktop in English', DESKTOP, 'en'],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport, locale });

    test('the public screens', async ({ page }) => {
      await page.addInitScript(() => localStorage.setItem('userEmail', 'ana@example.com'));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const path of [
        '/',
        '/login',
        '/signup',
        '/verify',
        '/setup?token=x',
        '/forgot-password',
        '/reset-password?token=x',
        '/nowhere',
      ]) {
        await page.goto(path);
        await expectReadyAndAccessible(page);
      }
    });

    test('the signed-in screens', async ({ page, product }) => {
      test.slow();
      const [admin, helper] = [await product.admin(), await product.host('helper')];
      const id = await product.home(admin, { timeZone: 'UTC' });
      await product.stay(admin, id, day(0), day(3), { guestName: 'Ana' });
      await admin.post('/api/shared-faqs', {
        question: 'Wi-Fi',
        answer: '{{wifiPassword}}',
        propertyIds: [id],
      });
      await product.appoint(admin, helper, id);
      const { body: group } = await admin.post('/api/groups', { name: 'Coast', propertyIds: [id] });
      const groupIds = [group._id];
      await admin.post('/api/cleaners', { name: 'Rosa', groupIds });
      await admin.post('/api/keys', { name: 'Sync', scopes: ['stays'] });
      await admin.put('/api/team/rota', {
        timeZone: 'UTC',
        shifts: [{ userId: helper.userId, days: [1], from: '09:00', until: '17:00', groupIds }],
      });
      await helper.post('/api/invitation/send', {
        propertyId: await product.home(helper),
        inviteeUsername: 'root',
      });
      await product.code(admin, id, { type: 'link' });
      await product.code(admin, id, { type: 'embed', origins: ['https://site.example'] });
      await admin.post('/api/tours/services', { name: 'Walk', propertyIds: [id] });
      const guest = await product.guest(await product.code(admin, id));
      await guest.ask('Is there a sauna?');
      const { thread_id } = await guest.ask('I smell gas');
      const price = { amount: 30, currency: 'EUR' };
      const { body: extra } = await admin.post('/api/extras', {
        kind: 'other',
        name: 'Firewood',
        price,
        propertyIds: [id],
      });
      await guest.post('/ai/request', { thread_id, extraId: extra._id });
      // An open stream would keep the network from ever being idle.
      await page.route('**/api/inbox/events', (route) => route.fulfill({ body: '' }));
      await signIn(page, admin, '/');
      for (const path of [
        '/dashboard',
        '/stays',
        '/stays/calendar',
        '/stays/links',
        '/stays/messages',
        '/faqs/shared',
        `/essentials/${id}`,
        `/essentials/guest-page/${id}`,
        '/signs',
        '/inbox',
        `/inbox/${thread_id}`,
        '/inbox/questions',
        '/inbox/requests',
        '/extras',
        '/alerts',
        '/properties',
        `/properties/${id}/team`,
        '/cleaning',
        '/cleaning/cleaners',
        '/duty',
        '/integrations',
        '/chat',
        '/faqs',
        `/faqs/${id}`,
        '/qrcodes',
        `/qrcodes/${id}`,
        `/tours/${id}`,
        `/embed/${id}`,
        '/invitation-management',
        '/user-management',
        '/status',
        '/profile',
      ]) {
        await page.goto(path);
        await expectReadyAndAccessible(page);
      }
    });
  });
}

test('the forms and dialogs', async ({ page, home }) => {
  await signIn(page, home.owner, '/');
  for (const [path, opener] of [
    ['/properties', 'Add property'],
    ['/properties', 'Import'],
    ['/stays', 'Add stay'],
    ['/extras', 'Add extra'],
    [`/essentials/${home.id}`, 'Add notice'],
    [`/faqs/${home.id}`, 'History'],
    [`/faqs/${home.id}`, 'Add FAQ'],
    [`/qrcodes/${home.id}`, 'Generate Access'],
    [`/tours/${home.id}`, 'Add tour'],
    ['/faqs', 'Choose a property'],
  ]) {
    await page.goto(path);
    await button(page, opener).click();
    await expectAccessible(page);
  }
});

test('the landing demo plays line by line, or shows at once with reduced motion', async ({
  page,
}) => {
  const lines = page.getByRole('figure').getByRole('listitem');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/');
  await expect.poll(() => page.clock.runFor(100).then(() => lines.count())).toBe(1);
  await page.clock.runFor(2000);
  await expect(lines).toHaveCount(2);
  await page.clock.resume();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(lines.first()).toBeVisible();
  expect(await lines.count()).toBe(6);
});
