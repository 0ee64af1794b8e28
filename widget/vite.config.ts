import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { build, defineConfig, type Plugin } from 'vite';

const root = import.meta.dirname;
const outDir = join(root, '../dist/public/widget');

/** The loader and the manifest name the chat's hashed files, so they are made once those exist. */
const loaderAndManifest: Plugin = {
  name: 'loader-and-manifest',
  async writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const fileOf = (source: string) =>
      chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith(source))?.fileName;
    const withImports = (name: string | undefined): string[] => {
      const chunk = chunks.find(({ fileName }) => fileName === name);
      if (!chunk) throw new Error(`The widget's build has no ${name}.`);
      return [chunk.fileName, ...chunk.imports.flatMap(withImports)];
    };
    const pageFiles = (language: string) => {
      const catalogues = ['widget', 'guide', 'home'].map((name) => `${name}/${language}.json`);
      const sources = ['chat/mount.tsx', 'page/page-parts.tsx', ...catalogues];
      return [...new Set(sources.map(fileOf).flatMap(withImports))];
    };
    const chat = fileOf('chat/mount.tsx');
    const texts = Object.fromEntries(
      LANGUAGES.map((language) => [language, fileOf(`widget/${language}.json`)]),
    );
    const page = Object.fromEntries(LANGUAGES.map((language) => [language, pageFiles(language)]));
    await writeFile(join(outDir, 'manifest.json'), JSON.stringify({ chat, texts, page }));
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      define: { CHAT_FILE: JSON.stringify(chat) },
      build: {
        outDir: join(outDir, '..'),
        emptyOutDir: false,
        target: 'es2022',
        lib: {
          entry: 'src/embed/loader.ts',
          name: 'loader',
          formats: ['iife'],
          fileName: () => 'widget.js',
        },
      },
    });
  },
};

export default defineConfig({
  root,
  base: './',
  plugins: [loaderAndManifest],
  json: { namedExports: false },
  build: {
    outDir,
    emptyOutDir: true,
    // As a library, since an app gets a helper for preloading that would take a twentieth of the budget.
    lib: { entry: { chat: 'src/chat/mount.tsx' }, formats: ['es'] },
    rolldownOptions: {
      output: {
        entryFileNames: '[name]-[hash].js',
        chunkFileNames: '[name]-[hash].js',
        minify: true,
      },
      preserveEntrySignatures: 'allow-extension',
    },
  },
});
