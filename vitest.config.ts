import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const api = ['server/src/{app,db,domain,features,http}/**/*.test.ts', 'server/test/*.test.ts'];
/** These touch no database. */
const withoutDatabase = [
  'server/test/architecture.test.ts',
  'server/test/language-scores.test.ts',
  'server/src/features/imports/formats/*.test.ts',
  'server/src/features/calendars/read-feed.test.ts',
  'server/src/domain/base/job-order.test.ts',
];
const postgres = process.env.TEST_DATABASE_URL;

/** The held-out scores take a minute. Begun last, they would leave the other workers idle. */
class UnitFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ project }: TestSpecification) => (project.name === 'unit' ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    testTimeout: 90_000,
    // Vitest would leave one core idle, which on two is half the machine.
    maxWorkers: availableParallelism(),
    hookTimeout: 30_000,
    sequence: { sequencer: UnitFirst },
    globalSetup: 'server/test/migrated-databases.ts',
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
            ...withoutDatabase,
          ],
        },
      },
      {
        extends: true,
        test: {
          name: 'sqlite',
          include: api,
          exclude: withoutDatabase,
          env: { TEST_DATABASE_URL: '' },
        },
      },
      ...(postgres
        ? [
            {
              extends: true as const,
              test: { name: 'postgres', include: api, exclude: withoutDatabase },
            },
          ]
        : []),
    ],
  },
});
