import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const PHONE = { width: 360, height: 740 };

export async function signIn(page, { token, userId, role }, path) {
  await page.goto('/locales/en/common.json');
  await page.evaluate((session) => Object.assign(localStorage, session) && null, {
    token,
    userId,
    role,
  });
  await page.goto(path);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });

export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(value);
}

/** Types a question into the widget, and returns the reply that it gets. */
export async function ask(scope, question) {
  const replies = scope.locator('[part="reply"]');
  await expect(scope.locator('.welcome, [part="reply"]').first()).toBeAttached();
  const before = await replies.count();
  await scope.locator('[part="input"]').fill(question);
  await scope.locator('[part="input"]').press('Enter');
  await expect(replies).toHaveCount(before + 1);
  return replies.last();
}

/** No accessibility violation in light or dark, and no sideways scrolling. */
export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The other mode opens a second page for each analysis, which only frames from other origins need.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ rules: { 'target-size': { enabled: true } } })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    page.url(),
  ).toBeLessThanOrEqual(0);
}
