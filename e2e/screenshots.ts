import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.ts';
import { downloadModel } from '../server/src/adapters/models/download.ts';
import { EMBEDDER } from '../server/src/adapters/models/model-files.ts';
import { loadConfig } from '../server/src/app/config.ts';
import { signIn } from './support/page.ts';
import { launchProduct } from './support/product.ts';

// Photographs the demo for the README: npm run screenshots

const product = await launchProduct({
  command: 'demo',
  EMBEDDING_MODEL: await downloadModel(EMBEDDER, loadConfig()),
  READER_MODEL: 'off',
});
const browser = await chromium.launch({ executablePath: findChromium() });
mkdirSync('docs/images', { recursive: true });
try {
  const password = await product.printed(/Password: (\S+)\n/);
  await product.printed(/model is ready/);

  const phone = await browser.newPage({ viewport: { width: 360, height: 720 } });
  const guest = await product.guest({
    shortId: await product.printed(/During the stay: \S+\/(\w+)\n/),
  });
  await guest.ask('We are locked out');

  const session = await product.succeed(
    product.anonymous.post('/api/auth/login', { username: 'demo-host', password }),
  );
  const desktop = await browser.newPage({
    baseURL: product.url,
    viewport: { width: 1360, height: 816 },
    locale: 'en-GB',
  });
  await signIn(desktop, session, '/dashboard');
  await desktop.getByText('Urgent').waitFor();

  await phone.goto(await product.printed(/On the day: (\S+)\n/));
  await phone.getByText('Door code').waitFor();
  await phone.locator('img.cover').evaluate((image) => image.decode());
  await phone.screenshot({ path: 'docs/images/guest.png' });
  await desktop.screenshot({ path: 'docs/images/console.png' });
} finally {
  await browser.close();
  await product.dispose();
}
