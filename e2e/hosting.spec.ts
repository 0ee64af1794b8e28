import { FAQS } from '../server/test/actors.ts';
import { expect, test } from './support/fixtures.ts';
import { ask, button, fill, heading, link, signIn } from './support/page.ts';

const card = (page, text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text });

test('an owner edits and deletes FAQs, and is warned about a door code', async ({ page, home }) => {
  await signIn(page, home.owner, `/faqs/${home.id}`);
  await button(page, 'Add FAQ').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Question and answer are required');
  await fill(page, { Question: 'Garage', Answer: 'The garage door code is 9137.' });
  await page.reload();
  await expect(page.getByLabel('During the stay', { exact: true })).toBeChecked();
  await button(page, 'Save').click();
  await expect(heading(page, 'Garage')).toBeVisible();

  await button(card(page, 'gravel'), 'Delete').click();
  await button(page.getByRole('dialog', { name: 'Delete FAQ' }), 'Delete').click();
  await expect(page.getByText('FAQ deleted')).toBeVisible();
  expect((await home.owner.get(`/api/faq/${home.id}`)).body).toMatchObject([
    FAQS[1],
    FAQS[2],
    { question: 'Garage', visibility: 'stay' },
  ]);
  await button(page, 'Clear the selection').click();
  await expect(page.getByText('Select a property to manage its FAQs')).toBeVisible();
});

test('two people editing one list never overwrite each other silently', async ({
  page,
  home,
  errors,
}) => {
  errors.allow(/412/);
  const elsewhere = (questions) => home.owner.post('/api/faq', { propertyId: home.id, questions });
  const stored = async () =>
    (await home.owner.get(`/api/faq/${home.id}`)).body.map(({ answer }) => answer);
  await signIn(page, home.owner, `/faqs/${home.id}`);

  await button(card(page, 'gravel'), 'Edit').click();
  await fill(page, { Answer: 'Mine' });
  await elsewhere([FAQS[0], { question: 'Pets?', answer: 'Theirs' }]);
  await button(page, 'Save').click();
  await expect.poll(stored).toEqual(['Mine', 'Theirs']);

  await button(card(page, 'Pets?'), 'Edit').click();
  await fill(page, { Answer: 'No pets' });
  await elsewhere([{ question: 'Pets?', answer: 'Dogs only' }]);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Dogs only');
  await expect(page.getByLabel('Answer')).toHaveValue('No pets');
  expect(await stored()).toEqual(['Dogs only']);
  await button(page, 'Save').click();
  await expect.poll(stored).toEqual(['No pets']);
});

test('thirty homes and two hundred FAQs are searched and paged', async ({
  page,
  product,
  home,
}) => {
  for (let number = 1; number < 29; number++)
    await product.home(home.owner, { name: `Flat ${number}`, faqs: [] });
  const faqs = Array.from({ length: 200 }, (_, at) => ({
    question: `Question ${at}`,
    answer: `Answer ${at}`,
  }));
  await product.home(home.owner, { name: 'Ático', faqs });
  await signIn(page, home.owner, '/faqs');
  await button(page, 'Choose a property').click();
  await page.keyboard.type('atico');
  await expect(page.getByRole('option')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await button(page, 'Next page').click();
  await expect(page.getByText('Page 2 of 8')).toBeVisible();
  await fill(page, { 'Search FAQs': '199' });
  await expect(card(page, 'Question')).toHaveCount(1);

  await link(page, 'Properties').click();
  await fill(page, { 'Search properties': 'flat 28' });
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Nothing matches your search.')).toBeVisible();
});

test('a link is made, copied and deleted', async ({ page, context, home }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signIn(page, home.owner, `/qrcodes/${home.id}`);
  await button(page, 'Generate Access').click();
  await page.getByLabel('Link', { exact: true }).check();
  await fill(page, { 'Valid through': '2099-01-01' });
  await button(page, 'Generate').click();
  await expect(page.getByRole('alert')).toContainText('30 days at most');
  await fill(page, { 'Valid through': '' });
  await button(page, 'Generate').click();

  const fresh = card(page, 'New');
  await expect(fresh).toContainText('Expires in 7 days');
  await button(fresh, 'Copy link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\/guest-chat\/\w{16}$/);
  await button(fresh, 'Delete').click();
  await button(page.getByRole('region', { name: 'Notifications' }), 'Delete').click();
  await expect(fresh).toHaveCount(0);
});

test('a preview shows what each kind of guest would get', async ({ page, home }) => {
  await signIn(page, home.owner, '/chat');
  await expect(await ask(page, 'What is the door code?')).not.toContainText('4821');
  await page.getByLabel('Preview as').selectOption('stay');
  await expect(page.locator('[part="reply"]')).toHaveCount(0);
  await expect(await ask(page, 'What is the door code?')).toContainText('4821');
  await link(page, 'Dashboard').click();
  await expect(page.getByText('No recent activity')).toBeVisible();
});

test('a manager is invited, works, leaves one home and is removed from the other', async ({
  page,
  product,
  home,
  device,
}) => {
  await product.home(home.owner, { name: 'Barn' });
  const [helper, theirs] = [await product.host('helper'), await device()];
  await signIn(page, home.owner, '/invitation-management');
  await fill(page, { 'Search users': 'hel' });
  await page.getByLabel('helper').check();
  await expect(button(page, 'Send invitation')).toBeDisabled();
  await page.getByLabel('All', { exact: true }).check();
  await button(page, 'Send invitation').click();
  await expect(heading(page, 'To helper')).toBeVisible();

  await signIn(theirs, helper, '/invitation-management');
  await button(theirs, 'Accept').click();
  await expect(theirs.getByText('Invitation accepted')).toBeVisible();
  await link(theirs, 'Properties').click();
  await expect(theirs.getByText('Managed for owner')).toHaveCount(2);
  await expect(button(theirs, 'Edit')).toHaveCount(0);
  await button(card(theirs, 'Barn'), 'Leave').click();
  await button(theirs.getByRole('region', { name: 'Notifications' }), 'Leave').click();
  await expect(card(theirs, 'Barn')).toHaveCount(0);
  await link(theirs, 'FAQ').click();
  await expect(heading(theirs, 'What is the door code?')).toBeVisible();

  await page.reload();
  await button(page, 'Remove helper').click();
  await button(page, 'Remove').click();
  await expect(page.getByText('Manager removed')).toBeVisible();
  await theirs.reload();
  await expect(theirs.getByText('No properties yet')).toBeVisible();
});
