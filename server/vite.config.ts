import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  publicDir: 'weights',
  json: { stringify: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        cli: 'src/app/cli.ts',
        'feed-worker': 'src/features/calendars/feed-worker.ts',
        'import-worker': 'src/features/imports/import-worker.ts',
        'backup-worker': 'src/features/system/backup-worker.ts',
        'model-worker': 'src/adapters/models/model-worker.ts',
      },
      // Optional, so it may be missing when we build.
      external: ['onnxruntime-node'],
    },
  },
});
