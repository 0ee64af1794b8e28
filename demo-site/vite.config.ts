import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: {
    outDir: '../dist/demo-site',
    emptyOutDir: true,
    rolldownOptions: {
      input: ['browser/playground.ts', 'browser/react-app.tsx'],
      output: { entryFileNames: '[name].js' },
    },
  },
});
