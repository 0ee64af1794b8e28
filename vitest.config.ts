import { defineConfig } from 'vitest/config';

const api = ['server/src/{app,db,features,http}/**/*.test.ts', 'server/test/*.test.ts'];
const postgres = process.env.TEST_DATABASE_URL;

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // Each test makes its own server and database, so files can share their loaded modules.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [
            '{shared,console,widget}/src/**/*.test.ts',
            'server/src/{adapters,assistant}/**/*.test.ts',
          ],
        },
      },
      { extends: true, test: { name: 'sqlite', include: api, env: { TEST_DATABASE_URL: '' } } },
      ...(postgres ? [{ extends: true as const, test: { name: 'postgres', include: api } }] : []),
    ],
  },
});
