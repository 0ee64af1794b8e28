import { cpus } from 'node:os';
import { benchAssistant } from './assistant.ts';
import { benchImports } from './imports.ts';
import { benchIsolation } from './isolation.ts';
import { benchLargeAccount } from './large-account.ts';
import { benchManyHomes } from './many-homes.ts';
import { benchMasks } from './masks.ts';
import { benchScale } from './scale.ts';
import { benchWorkingDay } from './working-day.ts';

// Times the built server over HTTP: npm run bench:server, or with a name from below, as in `-- scale`, one part.

const PARTS = {
  assistant: benchAssistant,
  homes: benchManyHomes,
  scale: benchScale,
  account: benchLargeAccount,
  day: benchWorkingDay,
  isolation: benchIsolation,
  imports: benchImports,
  masks: benchMasks,
};

console.log(
  `Node.js ${process.version}, ${cpus().length} × ${cpus()[0].model}, shared with this script`,
);
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) await PARTS[name]();
