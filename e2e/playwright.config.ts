import { defineConfig } from '@playwright/test';

const DISABLED_FEATURES = [
  // Each new context would load the address bar's pop-ups, and start a process that it never uses.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last list, so this one repeats Playwright's own. Compare them on upgrading it.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // On two cores, the third runs while another waits for a timer or a quiet network.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        `--disable-features=${DISABLED_FEATURES.join(',')}`,
        '--disable-gpu',
        // No page lives long enough to repay the optimising compilers.
        '--js-flags=--max-optimized-bytecode-size=0 --no-maglev',
      ],
    },
  },
});
