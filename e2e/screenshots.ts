import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.ts';
import { ask, button, signIn } from './support/page.ts';
import { launchProduct } from './support/product.ts';

// Photographs the demo for the README: npm run screenshots

const product = await launchProduct({ command: 'demo', EMBEDDING_MODEL: '' });
const browser = await chromium.launch({ executablePath: findChromium() });
mkdirSync('docs/images', { recursive: true });
try {
  const password = await product.printed(/Password: (\S+)\n/);
  await product.printed(/model is ready/);

  const phone = await browser.newPage({ viewport: { width: 360, height: 720 } });
  await phone.goto(await product.printed(/Guest link: (\S+)\n/));
  for (const question of [
    'where do I leave the car?',
    'Wie lautet das WLAN-Passwort?',
    'Is there a sauna?',
  ])
    await ask(phone, question);
  await phone.screenshot({ path: 'docs/images/guest.png' });

  const desktop = await browser.newPage({
    baseURL: product.url,
    viewport: { width: 1200, height: 720 },
  });
  const session = await product.succeed(
    product.anonymous.post('/api/auth/login', { username: 'demo-host', password }),
  );
  await signIn(desktop, session, '/faqs');
  await button(desktop, 'Choose a property').click();
  await desktop.getByRole('option', { name: 'Heron' }).click();
  await desktop.getByText('What time is check-in?').waitFor();
  await desktop.screenshot({ path: 'docs/images/console.png' });
} finally {
  await browser.close();
  await product.dispose();
}
