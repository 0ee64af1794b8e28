import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
});
