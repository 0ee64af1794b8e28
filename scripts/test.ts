import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { downloadModel } from '../server/src/adapters/models/download.ts';
import { EMBEDDER, READER } from '../server/src/adapters/models/model-files.ts';
import { loadConfig } from '../server/src/app/config.ts';
import { REFERENCE_EXPORT, REFERENCE_WEIGHTS } from '../server/test/reference-models.ts';
import { findChromium, PLAYWRIGHT } from './find-chromium.ts';
import { ROOT } from './layout.ts';

const skipped: string[] = [];

/** In CI nothing may be skipped: a green run there has tested everything. */
function skip(reason: string): void {
  console.warn(`${process.env.CI ? 'Cannot run' : 'Skipping'} ${reason}`);
  if (process.env.CI) process.exit(1);
  skipped.push(reason);
}

function run(script: string, ...args: string[]): void {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

try {
  const config = loadConfig();
  console.log(`Checking the tests' models in ${config.modelDir} (1.1 GB the first time)…`);
  process.env.TEST_MODELS = JSON.stringify({
    embedder: await downloadModel(EMBEDDER, config),
    reader: await downloadModel(READER, config),
    referenceWeights: await downloadModel(REFERENCE_WEIGHTS, config),
    referenceExport: await downloadModel(REFERENCE_EXPORT, config),
  });
} catch (error) {
  skip(`the model's tests: the hub is out of reach (${error}).`);
}
if (!process.env.TEST_DATABASE_URL)
  skip('the API tests on PostgreSQL: TEST_DATABASE_URL is not set.');
if (spawnSync('apertium', ['-l']).stdout?.includes('spa-eng')) process.env.TEST_APERTIUM = 'yes';
else skip("the test with a real translation engine: Apertium's eng-spa is not installed.");

run(join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run');
process.env.CHROMIUM_PATH = findChromium();
run(PLAYWRIGHT, 'test', '--config', 'e2e');
for (const reason of skipped) console.warn(`Skipped ${reason}`);
