import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './support/fixtures.ts';
import { ask, button, fill, link, signIn } from './support/page.ts';

test('a host sets the widget up beside a preview, and the copied tag works on their site', async ({
  page,
  home,
  device,
}) => {
  let tag = '';
  const site = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<!doctype html><body>${tag}`),
  ).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const siteUrl = `http://127.0.0.1:${site.address().port}`;
  try {
    await signIn(page, home.owner, `/qrcodes/${home.id}`);
    await link(page, 'Add to my website').click();
    await fill(page, {
      "Your site's addresses": `example.com\n${siteUrl}/our-cottage?x=1`,
      Greeting: 'Say "hi" <b>',
      Colour: '#123456',
    });
    await page.getByLabel('Shown as').selectOption('inline');
    await expect(page.frameLocator('iframe').locator('.greeting')).toHaveText('Say "hi" <b>');
    await button(page, 'Get the script tag').click();
    await button(page, 'Switch on').click();
    tag = await page.locator('code').textContent();
    await expect(page.getByLabel("Your site's addresses")).toHaveValue(
      `https://example.com\n${siteUrl}`,
    );

    const visitor = await device();
    await visitor.goto(siteUrl);
    await expect(visitor.locator('.greeting')).toHaveText('Say "hi" <b>');
    await expect(visitor.locator('[part="send"]')).toHaveCSS('background-color', 'rgb(18, 52, 86)');
    await expect(await ask(visitor, 'What is the Wi-Fi password?')).not.toContainText('low-tide');

    await expect(page.getByText('Public now (1 of 3)')).toBeVisible();
    await expect(page.getByLabel('What is the door code?')).toHaveCount(0);
    await page.getByLabel('What is the Wi-Fi password?').check();
    await button(page, 'Publish the selected FAQs').click();
    await expect(page.getByText('Public now (2 of 3)')).toBeVisible();
    await expect(await ask(visitor, 'What is the Wi-Fi password?')).toContainText('low-tide');
  } finally {
    site.close().closeAllConnections();
  }
});

test("a closed bubble still reports the host's reply to its page", async ({
  page,
  product,
  home,
}) => {
  await page.goto('/locales/en/common.json');
  await page.evaluate(
    ({ shortId }) => {
      const script = Object.assign(document.createElement('script'), { src: '/widget.js' });
      script.dataset.code = shortId;
      document.body.append(script);
    },
    await product.code(home.owner, home.id, { type: 'embed', origins: ['https://a.example'] }),
  );
  await page.locator('[part="launcher"]').click();
  await ask(page, 'Is there a sauna?');
  await page.evaluate(() => {
    Porchlight.on('message', ({ content }) => Object.assign(document, { title: content }));
    Porchlight.close();
  });
  const [thread] = (await home.owner.get('/api/inbox')).body.threads;
  await home.owner.post(`/api/inbox/${thread._id}/reply`, { message: 'Yes, in the garden.' });
  await expect(page).toHaveTitle('Yes, in the garden.');
});
