import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { findChromium } from '../../scripts/find-chromium.ts';
import { day } from '../../server/test/day.ts';
import { photoForm } from '../../server/test/photos.ts';
import { launchProduct } from '../support/product.ts';

// Weighs and times our widget beside two published ones, cold, on a slow link: npm run bench:widget

const RUNS = 7;
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PEERS = {
  '/deep-chat.js': ['deep-chat@2.4.2', 'deep-chat/dist/deepChat.bundle.js'],
  '/typebot.js': ['@typebot.io/js@0.10.7', '@typebot.io/js/dist/web.js'],
};

/** Runs in the page: notes when `selector` first has a box, looking into shadow roots. */
function watchFor(selector) {
  const isShown = (root) =>
    [...root.querySelectorAll('*')].some(
      (element) =>
        (element.matches(selector) && element.getBoundingClientRect().width > 0) ||
        (element.shadowRoot && isShown(element.shadowRoot)),
    );
  window.shownAt = new Promise((resolve) => {
    const look = () =>
      isShown(document) ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });
}

async function measure(browser, url, selector) {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', LINK);
  // A peer may ask for a web font. It is left out, in the peer's favour.
  await network.send('Network.setBlockedURLs', { urls: ['https://*'] });
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  // tsx wraps named functions in a `__name` call, which the page has to know.
  await page.addInitScript(
    `{ const __name = (fn) => fn; (${watchFor})(${JSON.stringify(selector)}); }`,
  );
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.shownAt);
  await page.removeAllListeners('response', { behavior: 'wait' });
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return { ms, bytes };
}

const folder = mkdtempSync(join(tmpdir(), 'porchlight-peers-'));
const files = new Map();
const site = createServer(({ url }, response) => {
  const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
  response
    .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
    .end(files.get(url) ?? gzipSync(''));
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const product = await launchProduct();
const browser = await chromium.launch({ executablePath: findChromium() });

try {
  const packages = Object.values(PEERS).map(([name]) => name);
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--ignore-scripts', '--legacy-peer-deps', ...packages],
    { stdio: 'ignore' },
  );
  for (const [path, [, file]] of Object.entries(PEERS))
    files.set(path, gzipSync(readFileSync(join(folder, 'node_modules', file))));

  const origin = `http://127.0.0.1:${site.address().port}`;
  const owner = await product.host('owner');
  const home = await product.home(owner);
  const { shortId } = await product.code(owner, home, { type: 'embed', origins: [origin] });
  const letting = await product.home(owner, { timeZone: 'UTC' });
  await product.essentials(owner, letting, { doorCode: '4821', wifiPassword: 'low-tide-lantern' });
  // Noise, so that the photo has a real one's weight.
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const photo = await sharp({
    create: { width: 1600, height: 1000, channels: 3, background: 'teal', noise },
  })
    .jpeg()
    .toBuffer();
  await product.succeed(owner.post(`/api/guest-page/${letting}/photo`, await photoForm(photo)));
  const stay = await product.stay(owner, letting, day(-1), day(3));
  const ours = (more) =>
    `<script src="${product.url}/widget.js" data-code="${shortId}" ${more} async></script>`;
  function pageWith(html) {
    const path = `/page-${files.size}`;
    files.set(
      path,
      gzipSync(`<!doctype html><link rel="icon" href="data:,"><h1>A listing</h1>${html}`),
    );
    return origin + path;
  }

  const subjects = [
    ['An empty page', pageWith(''), 'h1'],
    ['Porchlight, launcher', pageWith(ours('')), '[part="launcher"]'],
    ['Porchlight, inline chat usable', pageWith(ours('data-mode="inline"')), '[part="chip"]'],
    ['Porchlight, guest page usable', (await product.code(owner, home)).url, '[part="chip"]'],
    ['Porchlight, guest page with the door code', stay.url, '.doorCode'],
    [
      'deep-chat 2.4.2, chat drawn',
      pageWith('<script type="module" src="/deep-chat.js"></script><deep-chat></deep-chat>'),
      '#text-input',
    ],
    [
      'Typebot 0.10.7, launcher',
      pageWith(
        `<script type="module">import Typebot from '/typebot.js'; Typebot.initBubble({ typebot: 'none' });</script>`,
      ),
      '[part="button"]',
    ],
  ];
  console.log(
    `Median of ${RUNS} cold loads at 1.6 Mbit/s and 150 ms, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`,
  );
  const table = {};
  for (const [name, url, selector] of subjects) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(browser, url, selector));
    const { ms, bytes } = runs.sort((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)];
    table[name] = { 'script, gzip bytes': bytes, ms: Math.round(ms) };
  }
  console.table(table);
} finally {
  await browser.close();
  await product.dispose();
  site.close();
  rmSync(folder, { recursive: true });
}
