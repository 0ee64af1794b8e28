import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { ROOT } from './layout.ts';

export const PLAYWRIGHT = join(ROOT, 'node_modules/@playwright/test/cli.js');

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** CHROMIUM_PATH, else one on PATH, else Playwright's own, which is installed if need be. */
export function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found =
    process.env.CHROMIUM_PATH || [...onPath, chromium.executablePath()].find(existsSync);
  if (!found)
    spawnSync(process.execPath, [PLAYWRIGHT, 'install', 'chromium', '--no-shell'], {
      stdio: ['ignore', 'inherit', 'ignore'],
    });
  const path = found ?? chromium.executablePath();
  if (existsSync(path)) return path;
  console.error(
    'No Chromium: install it (apt install chromium), or set CHROMIUM_PATH to a Chrome or Chromium.',
  );
  process.exit(1);
}
