import { readFile } from 'node:fs/promises';
import { startFakeLibreTranslate } from '../server/test/fake-translators.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, fill, link, PHONE, signIn } from './support/page.ts';

const PARKING = { question: '¿Dónde se puede aparcar?', answer: 'En la plaza, de 9:00 a 20:00.' };

const spanishHome = (product, owner) =>
  product.home(owner, { name: 'Casa Lola', language: 'es', faqs: [PARKING] });

async function write(page, text) {
  await page.locator('[part=input]').fill(text);
  await page.keyboard.press('Enter');
}

/** Chromium has no models for its translator. As in Chrome, a second download may want another click. */
function addTranslator() {
  let hasRefused = false;
  globalThis.Translator = {
    availability: async ({ targetLanguage }) =>
      targetLanguage === 'pl' ? 'unavailable' : 'downloadable',
    async create({ targetLanguage }) {
      if (targetLanguage === 'nl' && !hasRefused) {
        hasRefused = true;
        throw new DOMException('Needs a click', 'NotAllowedError');
      }
      return { translate: async (text) => `(${targetLanguage}) ${text}`, destroy() {} };
    },
  };
  delete globalThis.LanguageDetector;
}

test('with no engine, a host ticks amenities and translates in the browser, and a guest reads both in Italian', async ({
  page,
  product,
  home,
  device,
  errors,
}) => {
  const id = await spanishHome(product, home.owner);
  await page.addInitScript(addTranslator);
  await signIn(page, home.owner, `/essentials/amenities/${id}`);
  await button(page.getByRole('group', { name: 'Hair dryer' }), 'Yes').click();
  await button(page, 'Add a note: Hair dryer').click();
  await fill(page, { 'Note: Hair dryer': 'Está en el cajón del baño.', 'Quiet from': '22:00' });
  await button(page, 'Save').click();
  await expect(page.getByText('Enter both times')).toBeVisible();
  await fill(page, { 'Quiet until': '08:00' });
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await button(page, 'Set for several properties').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Casa Lola').check();
  await dialog.getByText('Access and safety').click();
  await button(dialog.getByRole('group', { name: 'Lift' }), 'No').click();
  await button(dialog, 'Save').click();
  await expect(dialog).toHaveCount(0);
  await expect(button(page.getByRole('group', { name: 'Lift' }), 'No')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expectAccessible(page);

  await link(page, 'Translations').click();
  const [sheet] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click(),
  ]);
  expect(await readFile(await sheet.path(), 'utf8')).toContain('de [1] a [2]');
  await button(page, 'Translate all').click();
  await button(page, 'Continue').click();
  await expect(page.getByText(/translations saved\. Left as written/)).toBeVisible();
  await expectAccessible(page);

  const { shortId } = await product.code(home.owner, id);
  const phone = await device({ viewport: PHONE, locale: 'it-IT' });
  await phone.goto(`/guest-chat/${shortId}`);
  await write(phone, 'Dove posso parcheggiare?');
  await expect(phone.locator('[part=reply]')).toContainText(`(it) ${PARKING.answer}`);
  await phone.getByText('Traduzione automatica').click();
  await expect(phone.getByText(PARKING.answer, { exact: true })).toBeVisible();
  await button(phone, 'Guida').click();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Asciugacapelli' })).toContainText(
    '(it) Está en el cajón',
  );
  await expectAccessible(phone);

  await page.getByRole('link', { name: /Italiano/ }).click();
  await page.getByRole('searchbox').fill('aparcar');
  await expect(page.getByRole('article')).toHaveCount(1);
  await button(page, 'Correct').click();
  await fill(page, { [PARKING.question]: 'Dove si parcheggia?' });
  await button(page, 'Save').click();
  await expect(phone.getByText('Dove si parcheggia?')).toBeVisible();

  errors.allow(/404/);
  await phone.goto('/guest-chat/unknown');
  await expect(phone.getByText('Questo link non è valido')).toBeVisible();

  await (await product.guest({ shortId })).ask('Vorrei parlare con una persona', { askHost: true });
  await link(page, /Inbox/).click();
  await page.getByText('Vorrei parlare').click();
  await button(page, 'Translate').first().click();
  await expect(page.getByText('(en) Vorrei parlare')).toBeVisible();
});

test.describe('with an engine', () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    settings: async ({}, use) => {
      const engine = await startFakeLibreTranslate({ languages: ['en', 'es', 'nl'] });
      await use(engine.settings);
      engine.stop();
    },
  });

  test('a reply is previewed before it is sent, and Status names what the engine lacks', async ({
    page,
    product,
    home,
  }) => {
    const guest = await product.guest(await product.code(home.owner, home.id));
    await guest.ask('Kan ik de eigenaar even spreken?', { askHost: true });
    await signIn(page, home.owner, `/inbox/${guest.thread_id}`);
    await expect(page.getByRole('log')).toContainText('(en) Kan ik de eigenaar');

    const box = page.getByRole('textbox');
    await box.fill('I will call you at 17:00.');
    await box.press('Control+Enter');
    await expect(page.getByText('(nl) I will call you at 17:00.')).toBeVisible();
    await expectAccessible(page);
    await box.fill('I will call you at 18:00.');
    await expect(button(page, 'Send the translation')).toHaveCount(0);
    await box.press('Control+Enter');
    await button(page, 'Send the translation').click();
    await expect(box).toHaveValue('');
    expect((await guest.history()).messages.slice(2)).toMatchObject([
      { content: '(nl) I will call you at 18:00.' },
    ]);

    await signIn(page, await product.admin(), '/status');
    await expect(page.getByText(/The engine cannot translate: .*English → Polish/)).toBeVisible();
  });
});
