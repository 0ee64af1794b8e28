import { readFileSync } from 'node:fs';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Publishes each catalogue where i18next's HTTP backend looks for it. */
const locales: Plugin = {
  name: 'locales',
  buildStart() {
    for (const language of LANGUAGES) {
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

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), tailwind(), locales],
  build: { outDir: '../dist/public', emptyOutDir: false, manifest: true },
});
