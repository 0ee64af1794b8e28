import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.ts';
import { ask, button, fill, signIn } from './support/page.ts';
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
  for (const question of ['where do I leave the car?', 'Wie lautet das WLAN-Passwort?'])
    await ask(phone, question);
  const session = await product.succeed(
    product.anonymous.post('/api/auth/login', { username: 'demo-host', password }),
  );
  const shortId = phone.url().split('/').at(-1);
  for (const question of ['¿Podemos llevar al perro?', 'Peut-on emprunter des vélos ?'])
    await (await product.guest({ shortId })).ask(question);
  await ask(phone, 'Is there a sauna?');

  const desktop = await browser.newPage({
    baseURL: product.url,
    viewport: { width: 1200, height: 720 },
  });
  await signIn(desktop, session, '/inbox');
  await desktop.getByRole('link', { name: /sauna/ }).click();
  await fill(desktop, { 'Your reply': 'Yes, behind the shed. It takes an hour to heat.' });
  await button(desktop, 'Send').click();
  await button(desktop, 'Save as FAQ').waitFor();
  await phone.goto(await product.printed(/On the day: (\S+)\n/));
  await phone.getByText('Door code').waitFor();
  await phone.locator('img.cover').evaluate((image) => image.decode());
  await phone.screenshot({ path: 'docs/images/guest.png' });
  await desktop.screenshot({ path: 'docs/images/console.png' });
} finally {
  await browser.close();
  await product.dispose();
}
