import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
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

const besideBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const AXE = readFileSync(besideBuilder.resolve('axe-core/axe.min.js'), 'utf8');

async function violationsOf(page) {
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  // The builder would send and compile all of axe twice for each analysis.
  const { violations } = await new AxeBuilder({ page, axeSource: ';' })
    // The other mode opens a second page for each analysis, which only frames from other origins need.
    .setLegacyMode()
    // Every rule still runs, but the elements that pass are not described.
    .options({ rules: { 'target-size': { enabled: true } }, reporter: 'no-passes' })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** No accessibility violation in light or dark, and no sideways scrolling. */
export async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    expect(await violationsOf(page), `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    page.url(),
  ).toBeLessThanOrEqual(0);
}
