import { input, launcher, openChat, test } from './support/demo-fixtures.ts';
import { expect } from './support/fixtures.ts';
import { ask, button, expectAccessible, link } from './support/page.ts';

const PARKING = 'Where can we park?';
const expectAnswer = async (page) => expect(await ask(page, PARKING)).toContainText('gravel');

/** Every computed style and box in the widget, or in the page around it. */
const looks = (page, inWidget) =>
  page.evaluate((inside) => {
    const elements = inside
      ? document.querySelector('porchlight-chat').shadowRoot.querySelectorAll('[part], [part] *')
      : document.querySelectorAll('body, body :not(script)');
    return [...elements].map((element) => {
      const style = getComputedStyle(element);
      const { x, y, width, height } = element.getBoundingClientRect();
      return [
        x,
        y,
        width,
        height,
        ...[...style]
          .filter((name) => !name.startsWith('--'))
          .map((name) => `${name}:${style.getPropertyValue(name)}`),
      ].join(';');
    });
  }, inWidget);

function consoleLines(page) {
  const lines = [];
  page.on(
    'console',
    (message) => message.text().startsWith('Porchlight:') && lines.push(message.text()),
  );
  return lines;
}

test("changes none of the page's styles, adds one global and shifts nothing", async ({ page }) => {
  const globals = () => page.evaluate(() => Object.keys(window));
  await page.route('**/widget.js', (route) => route.fulfill({ body: '' }), { times: 1 });
  await page.goto('/awkward/plain');
  const [styles, names] = [await looks(page, false), await globals()];

  await openChat(page, 'plain');
  expect(await looks(page, false)).toEqual(styles);
  expect((await globals()).filter((name) => !names.includes(name))).toEqual(['Porchlight']);
  const shifts = () => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().filter((shift) => !shift.hadRecentInput).length;
  };
  expect(await page.evaluate(shifts)).toBe(0);
});

for (const name of ['important', 'small-root', 'large-root']) {
  test(`looks the same as on a blank page: ${name}`, async ({ page }) => {
    await openChat(page, 'plain');
    const usual = await looks(page, true);
    await openChat(page, name);
    expect(await looks(page, true)).toEqual(usual);
  });
}

// A violation is a console error, which fails any test.
for (const name of ['csp', 'trusted-types', 'head', 'tag-manager', 'no-storage']) {
  test(`works, tours included: ${name}`, async ({ page }) => {
    await openChat(page, name);
    await expectAnswer(page);
    await ask(page, 'What tours are available?');
    await page.locator('[part="tour"]').first().click();
    await expect(page.getByRole('tab', { name: 'Details' })).toBeVisible();
  });
}

test('makes way for a cookie banner', async ({ page }) => {
  await page.goto('/awkward/cookie-banner');
  await expect(launcher(page)).toHaveCSS('z-index', '5');
  expect(await launcher(page).boundingBox()).toMatchObject({
    x: 32,
    y: page.viewportSize().height - 120 - 56,
  });
});

test('leaves nearby links clickable, also after closing', async ({ page }) => {
  await openChat(page, 'near-links');
  await button(page, 'Close').click();
  for (const name of ['Beside', 'Above']) {
    await link(page, name).click();
    await expect(page).toHaveURL(new RegExp(name, 'i'));
  }
});

test('stays fixed under a transformed body', async ({ page }) => {
  await page.goto('/awkward/transform');
  await expect(launcher(page)).toBeInViewport();
  const box = await launcher(page).boundingBox();
  await page.evaluate(() => scrollTo(0, 600));
  expect(await launcher(page).boundingBox()).toEqual(box);
  await expect(page.locator('html > body > main')).toBeAttached();
});

test('is one widget when included twice, and destroy() leaves nothing running', async ({
  page,
}) => {
  await openChat(page, 'twice');
  await expect(page.locator('porchlight-chat')).toHaveCount(1);
  const calls = await page.evaluate(async () => {
    Porchlight.destroy();
    await new Promise((resolve) => setTimeout(resolve));
    let count = 0;
    window.fetch = () => count++;
    dispatchEvent(new Event('online'));
    document.dispatchEvent(new Event('visibilitychange'));
    return [count, typeof Porchlight];
  });
  expect(calls).toEqual([0, 'undefined']);
  await expect(page.locator('porchlight-chat')).toHaveCount(0);
});

test('keeps its conversation and draft when the body is replaced', async ({ page }) => {
  await openChat(page, 'turbo');
  await expectAnswer(page);
  await input(page).fill('Half a quest');
  await button(page, 'Next page').click();
  await expect(page.getByText('The next page')).toBeVisible();
  await expect(page.locator('[part="reply"]')).toBeVisible();
  await expect(input(page)).toHaveValue('Half a quest');
});

test('stays above the keyboard on a 320px phone, with inputs that iOS does not zoom on', async ({
  device,
}) => {
  const page = await device({ viewport: { width: 320, height: 640 }, isMobile: true });
  await openChat(page, 'plain');
  for (const question of ['Checkout', 'Is smoking allowed?', PARKING]) await ask(page, question);
  // As on iOS: the keyboard shrinks the visual viewport, and not the page.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 330 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const bottomOf = (locator) =>
    locator.evaluate((element) => element.getBoundingClientRect().bottom);
  expect(await bottomOf(input(page))).toBeLessThanOrEqual(330);
  await expect.poll(() => bottomOf(page.locator('[part="reply"]').last())).toBeLessThan(280);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  for (const control of [input(page), page.getByLabel('Language')])
    await expect(control).toHaveCSS('font-size', '16px');
  await expect(page.locator('meta[name="viewport"]')).toHaveAttribute(
    'content',
    'width=device-width, initial-scale=1',
  );
});

test('sends nothing when Enter confirms an IME word', async ({ page }) => {
  await openChat(page, 'plain');
  await input(page).fill('駐車場');
  for (const sign of [{ isComposing: true }, { keyCode: 229 }])
    await input(page).dispatchEvent('keydown', { key: 'Enter', ...sign });
  await expect(input(page)).toHaveValue('駐車場');
  await expect(page.locator('[part="question"]')).toHaveCount(0);
});

test("typing does not fire the page's shortcuts", async ({ page }) => {
  await openChat(page, 'shortcuts');
  await input(page).pressSequentially('kayak');
  await expect(page.locator('output')).toBeEmpty();
  await page.locator('h1').click();
  await page.keyboard.press('k');
  await expect(page.locator('output')).toHaveText('The shortcut fired');
});

for (const fault of ['cuts', 'buffers']) {
  test(`gets its reply by polling when a proxy ${fault} the stream`, async ({ page }) => {
    await openChat(page, 'plain');
    await page.route('**/ai/chat', async (route) => {
      if (route.request().headers().accept !== 'text/event-stream') return route.continue();
      const response = await route.fetch();
      if (fault === 'cuts')
        await route.fulfill({ response, body: (await response.text()).slice(0, 120) });
    });
    await expectAnswer(page);
    await openChat(page, 'plain');
    await expect(page.locator('[part="question"]')).toHaveCount(1);
  });
}

test('keeps a message while offline, sends it once, and fetches what it missed', async ({
  page,
  context,
  demo,
  errors,
}) => {
  errors.allow(/ERR_INTERNET_DISCONNECTED/);
  await openChat(page, 'plain');
  await context.setOffline(true);
  await input(page).fill(PARKING);
  await input(page).press('Enter');
  await expect(button(page, 'Retry')).toBeVisible();
  const token = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.endsWith(':token'))[1],
  );
  await (await demo.inThread(demo.signedIn({ token }))).ask('Checkout');

  await context.setOffline(false);
  await expect(page.locator('[part="reply"]')).toHaveCount(2);
  await expect(page.locator('[part="question"]')).toHaveText(['Checkout', PARKING]);
});

test('does not jump when a reply arrives while the guest reads above', async ({ page }) => {
  await openChat(page, 'plain');
  for (let times = 0; times < 5; times++) await ask(page, PARKING);
  const held = new Promise((resolve) => page.route('**/ai/chat', resolve));
  await input(page).fill('Checkout');
  await input(page).press('Enter');
  const route = await held;
  const list = page.getByRole('log');
  await list.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener('scroll', resolve);
        element.scrollTop = 40;
      }),
  );
  await route.continue();
  await expect(page.locator('[part="reply"]')).toHaveCount(6);
  expect(await list.evaluate((element) => element.scrollTop)).toBe(40);
});

test('loads only the loader until opened, tours only when asked for, and nothing from third parties', async ({
  page,
  demo,
}) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  const scripts = () => urls.filter((url) => url.endsWith('.js')).length;
  await page.goto('/');
  await expect(launcher(page)).toBeVisible();
  expect(scripts()).toBe(1);
  await openChat(page);
  expect(urls.filter((url) => url.includes('tours'))).toEqual([]);
  await ask(page, 'Anything to do with kids when it rains?');
  await expect(page.locator('[part="tour"]').first()).toContainText('Pottery');
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(
    new Set([demo.siteUrl, demo.url]),
  );
});

test('inline below the fold, takes no focus and scrolls nothing', async ({ page }) => {
  await page.goto('/awkward/below-the-fold');
  await expect(page.locator('.welcome')).toBeAttached();
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'BODY']);
});

test('works by keyboard and screen reader', async ({ page }) => {
  await page.goto('/awkward/plain');
  await button(page, 'Ask a question').press('Enter');
  await expect(input(page)).toBeFocused();
  await expectAnswer(page);
  const announced = page.locator('[aria-live]:not([aria-live="off"])');
  await expect(announced).toHaveText([/^On the gravel/]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(input(page)).toBeHidden();
  await expect(launcher(page)).toBeFocused();
  await openChat(page, 'plain');
  await expect(announced).toHaveText(['']);
});

test('tells the host in one line about a wrong code or origin, or a server that is down', async ({
  page,
  demo,
  errors,
}) => {
  errors.allow(/403.*guest-entry/, /ERR_FAILED/);
  const lines = consoleLines(page);
  async function expectOneLine(url, pattern) {
    lines.length = 0;
    await page.goto(url);
    await expect.poll(() => lines).toEqual([expect.stringMatching(pattern)]);
    await launcher(page).click();
    await expect(page.getByRole('alert')).toBeVisible();
    expect(lines).toHaveLength(1);
  }
  await expectOneLine('/awkward/guest-code', /Use an embed code/);
  await expectOneLine(
    `${demo.siteUrl.replace('localhost', '127.0.0.1')}/awkward/plain`,
    /not among this embed code's origins/,
  );
  await page.route('**/api/**', (route) => route.abort());
  await expectOneLine('/awkward/plain', /cannot be reached/);
});

test('two homes share a page, and the element lives in a React app', async ({ page }) => {
  await page.goto('/awkward/two-homes');
  const [cottage, flat] = [0, 1].map((at) => page.locator('porchlight-chat').nth(at));
  await expectAnswer(cottage);
  await expect(await ask(flat, '¿Hay ascensor?')).toContainText('cuarta planta');
  await expect(cottage.locator('[part="reply"]')).toHaveCount(1);

  await page.goto('/awkward/react');
  await expect(page.locator('[part="reply"]')).toContainText('gravel');
  await button(page, 'Show the other home').click();
  await expect(page.locator('[part="reply"]')).toContainText('cuarta planta');
});

test('is themed by variables and parts, and by the playground', async ({ page }) => {
  await page.goto('/awkward/themed');
  await expect(launcher(page)).toHaveCSS('background-color', 'rgb(91, 42, 134)');
  await expect(launcher(page)).toHaveCSS('border-radius', '12px');
  await page.goto('/playground');
  await page.getByLabel('Mode').selectOption('inline');
  await page.getByLabel('Greeting').fill('Ahoy');
  await expect(page.locator('.greeting')).toHaveText('Ahoy');
});

test('an option changed while the chat loads leaves the newer chat standing', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  async function changeGreetingFirst(route) {
    await page.getByLabel('Greeting').fill('Ahoy');
    await route.continue();
  }
  await page.route('**/widget/en-*.js', changeGreetingFirst, { times: 1 });
  await page.goto('/playground');
  await page.getByLabel('Mode').selectOption('inline');
  await expect(page.locator('.greeting')).toHaveText('Ahoy');
  await expectAnswer(page);
  // Only a load that has failed asks for the manifest.
  expect(requested.join()).not.toContain('manifest.json');
});

test('window.Porchlight opens, asks, translates, reports and closes', async ({ page }) => {
  await page.goto('/awkward/plain');
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['open', 'ready', 'message', 'close'])
      Porchlight.on(name, (detail) => heard.push(detail?.type ?? name));
    Porchlight.on('open', () => heard.push('unsubscribed'))();
    Porchlight.ask('What is the Wi-Fi password?');
  });
  await expect(page.locator('[part="reply"]')).not.toContainText('low-tide');
  await page.evaluate(() => Porchlight.setLanguage('fr-CA'));
  await expect(page.getByRole('dialog')).toHaveAttribute('lang', 'fr');
  expect(await page.evaluate(() => Porchlight.close() ?? heard)).toEqual([
    'open',
    'ready',
    'user',
    'ai',
    'close',
  ]);
});

test('a page that was open during an upgrade recovers when its chunks are gone', async ({
  page,
  errors,
}) => {
  errors.allow(/404.*-oldbuild\.js/);
  const fromOldBuild = (chunk) => async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll(
        new RegExp(`(${chunk})-[\\w-]{8}\\.js`, 'g'),
        '$1-oldbuild.js',
      ),
    });
  };
  await page.route('**/widget.js', fromOldBuild('chat'));
  await openChat(page, 'plain');
  await expectAnswer(page);

  // This time the old chat is loaded already, and only the parts that it loads later are gone.
  await page.route('**/chat-oldbuild.js', async (route) => {
    const { chat } = await (
      await route.fetch({ url: new URL('manifest.json', route.request().url()).href })
    ).json();
    const url = new URL(chat, route.request().url()).href;
    await fromOldBuild('-parts')({
      fetch: () => route.fetch({ url }),
      fulfill: (reply) => route.fulfill(reply),
    });
  });
  await openChat(page, 'plain');
  // The earlier reply's buttons are such a part, so only the new chat can show them.
  await expect(button(page, 'This did not help')).toBeVisible();
  await input(page).fill('What tours are available?');
  await input(page).press('Enter');
  await expect(page.locator('[part="tour"]')).toHaveCount(3);
});

test('hashed chunks are immutable and precompressed, and the loader is revalidated', async ({
  request,
  demo,
}) => {
  const headersOf = async (path) =>
    (await request.get(demo.url + path, { headers: { 'accept-encoding': 'br' } })).headers();
  const { chat } = await (await request.get(`${demo.url}/widget/manifest.json`)).json();
  expect(await headersOf(`/widget/${chat}`)).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await headersOf('/widget.js')).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'no-cache',
  });
});
