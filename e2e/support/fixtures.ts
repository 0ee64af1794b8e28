import { test as base, expect } from '@playwright/test';
import { launchProduct } from './product.ts';

export { expect };

export const test = base.extend({
  settings: [{}, { option: true }],

  async product({ settings }, use) {
    const product = await launchProduct(settings);
    await use(product);
    await product.dispose();
  },

  baseURL: ({ product }, use) => use(product.url),

  /**
   * Any console error fails the test. Chromium also logs each refused or failed request as one,
   * so a test that provokes those names them with `errors.allow`.
   */
  errors: [
    async ({ context }, use) => {
      const logged = [];
      const allowed = [];
      function watch(watched) {
        watched.on('weberror', (error) => logged.push(String(error.error())));
        watched.on('console', (message) => {
          if (message.type() === 'error')
            logged.push(`${message.text()} at ${message.location().url}`);
        });
      }
      watch(context);
      await use({ watch, allow: (...patterns) => allowed.push(...patterns) });
      expect(logged.filter((line) => !allowed.some((pattern) => pattern.test(line)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page on another person's device. */
  async device({ browser, errors, baseURL }, use) {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  /** An owner with one property, its three FAQs and a QR code. */
  async home({ product }, use) {
    const owner = await product.host('owner');
    const id = await product.home(owner, {
      contactName: 'Front desk',
      contactPhone: '+1 202 555 0142',
    });
    await use({ owner, id, qr: await product.code(owner, id) });
  },
});
