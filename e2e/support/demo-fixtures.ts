import { test as base } from './fixtures.ts';
import { launchProduct } from './product.ts';

/** Tests on the demo site. They share one demo, since each visitor has a conversation of their own. */
export const test = base.extend({
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const product = await launchProduct({ command: 'demo' });
      await use({ ...product, siteUrl: await product.printed(/with the widget: (\S+)\n/) });
      await product.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ demo }, use) => use(demo.siteUrl),
});

export const launcher = (page) => page.locator('[part="launcher"]');
export const input = (scope) => scope.locator('[part="input"]');

export async function openChat(page, name) {
  if (name) await page.goto(`/awkward/${name}`);
  await launcher(page).click();
  await page.locator('.welcome, [part="reply"]').first().waitFor();
}
