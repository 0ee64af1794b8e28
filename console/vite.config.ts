import { readFileSync } from 'node:fs';
import { TEAM_LANGUAGES } from '@porchlight/shared/i18n/languages';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import sharp from 'sharp';
import { defineConfig, type Plugin } from 'vite';

/** Publishes each catalogue where i18next's HTTP backend looks for it. */
const locales: Plugin = {
  name: 'locales',
  buildStart() {
    for (const language of TEAM_LANGUAGES) {
      const file = `${import.meta.dirname}/../shared/src/i18n/console/${language}.json`;
      this.addWatchFile(file);
      this.emitFile({
        type: 'asset',
        fileName: `locales/${language}/common.json`,
        source: readFileSync(file),
      });
    }
  },
};

/** The sizes that phones want for the Home Screen, drawn from the one logo. */
const icons: Plugin = {
  name: 'icons',
  async buildStart() {
    for (const size of [192, 512]) {
      const logo = sharp(`${import.meta.dirname}/public/favicon.svg`, { density: 1200 });
      const source = await logo.resize(size).png().toBuffer();
      this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source });
    }
  },
};

/** Sonner adds a style element, which our security policy forbids. Its sheet is imported instead. */
const noInsertedStyles: Plugin = {
  name: 'no-inserted-styles',
  transform(code, id) {
    if (!/node_modules\/sonner\/.*\.mjs$/.test(id)) return null;
    const without = code.replace(/^__insertCSS\(".*$/m, '');
    return without === code
      ? this.error('Sonner no longer inserts its styles this way.')
      : { code: without, map: null };
  },
};

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), tailwind(), locales, icons, noInsertedStyles],
  build: {
    outDir: '../dist/public',
    emptyOutDir: false,
    manifest: true,
    rolldownOptions: {
      input: {
        index: 'index.html',
        'push-worker': 'workers/push.ts',
        'offline-worker': 'workers/offline.ts',
      },
      // A service worker is known by its address, so its name holds no hash.
      output: {
        entryFileNames: ({ name }) => (name === 'index' ? 'assets/[name]-[hash].js' : '[name].js'),
      },
    },
  },
});
