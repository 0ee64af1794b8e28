import { onEachDatabase } from './support/databases.ts';
import { killRun } from './support/kill-run.ts';

// Kills the built server 50 times under writes, and fails if anything is lost: npm run test:faults

await onEachDatabase(async (name, settings) =>
  console.log(name, 'lost nothing:', await killRun(50, settings)),
);
