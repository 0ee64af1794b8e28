import { FAQS } from '../server/test/actors.ts';
import { says, startFakeLanguageModel } from '../server/test/fake-language-model.ts';
import { expect, test } from './support/fixtures.ts';
import { ask, button, expectAccessible, fill, signIn } from './support/page.ts';

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  settings: async ({}, use) => {
    const model = await startFakeLanguageModel(({ messages }) =>
      says(messages[0].content.startsWith('Translate') ? 'Entwurf' : '[1] Auf dem Kies.'),
    );
    await use(model.settings);
    model.stop();
  },
});

test("a phrased reply keeps the host's words one tap away, and the admin sees the usage", async ({
  page,
  product,
  home,
}) => {
  await signIn(page, home.owner, '/chat');
  await expect(await ask(page, 'wo kann ich parken')).toContainText('Auf dem Kies.');
  await expect(page.getByText(/Match: \d+%/)).toBeVisible();
  await page.getByText('Translated automatically').click();
  await expect(page.getByText(FAQS[0].answer)).toBeVisible();

  await signIn(page, await product.admin(), '/status');
  await button(page, 'Test connection').click();
  await expect(page.getByText('The model answered')).toBeVisible();
  // The reply, the test, and in the background two FAQs of two texts each, into seven languages.
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole('cell')).toHaveText([/./, '30', '0', '1,260'], { timeout: 1000 });
  }).toPass();
  await expectAccessible(page);
});

test('a host adds a phrasing and approves a drafted translation, which an edit then retires', async ({
  page,
  home,
}) => {
  const stored = async () => (await home.owner.get(`/api/faq/${home.id}`)).body[0];
  await signIn(page, home.owner, `/faqs/${home.id}`);
  await button(page, 'Edit').first().click();
  await page.getByText('Other phrasings and translations').click();
  await fill(page, { 'Other ways to ask': 'Car\n\nGarage' });
  await page.getByText('Deutsch ·').click();
  await button(page, 'Draft automatically').click();
  await expect(page.getByLabel('Answer (de)')).toHaveValue('Entwurf');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect.poll(stored).toMatchObject({
    phrasings: ['Car', 'Garage'],
    translations: { de: { answer: 'Entwurf', stale: false } },
  });

  await expect(button(page, 'Save')).toHaveCount(0);
  await button(page, 'Edit').first().click();
  await fill(page, { Answer: 'In the barn.' });
  await button(page, 'Save').click();
  await expect(page.getByText('Translation out of date')).toBeVisible();
});
