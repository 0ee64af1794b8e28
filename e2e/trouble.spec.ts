import { FAQS } from '../server/test/actors.ts';
import { expect, test } from './support/fixtures.ts';
import { ask, button, expectAccessible, link, PHONE, signIn } from './support/page.ts';

test.use({ viewport: PHONE });

const HOT_WATER = {
  question: 'What if there is no hot water?',
  answer: 'If the water is cold, press the red button on the boiler.',
};

test('a guest in trouble is one tap from the host, and from help', async ({
  page,
  product,
  home,
  device,
}) => {
  const questions = [...FAQS, HOT_WATER];
  await product.succeed(home.owner.post('/api/faq', { propertyId: home.id, questions }));
  await page.goto(home.qr.url);
  await expect(await ask(page, 'There is no hot water')).toContainText('red button');
  await expect(button(page, 'That worked')).toBeVisible();
  await button(page, 'Still not working').click();
  await expect(page.getByRole('log')).toContainText("I've alerted your host");
  await expect(button(page, 'That worked')).toHaveCount(0);

  await ask(page, 'Now we are locked out');
  await expect(link(page, 'Call Front desk')).toHaveAttribute('href', 'tel:+12025550142');
  await expect(link(page, 'WhatsApp')).toHaveAttribute('href', 'https://wa.me/12025550142');
  const inbox = await device();
  await signIn(inbox, home.owner, '/inbox');
  await expect(inbox.getByText('Urgent', { exact: true })).toBeVisible();

  await ask(page, 'I smell gas');
  await expect(link(page, 'Call 112')).toHaveAttribute('href', 'tel:112');
  await expectAccessible(page);
});
