import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import { createEncoder, loadRuntime } from '../../adapters/embedding/encoder.ts';
import { remembering } from '../remembering.ts';
import { parseCaseSet } from './case-set.ts';
import { runCases, score } from './scores.ts';

const FOLDER = 'server/eval/held-out';

/** The published scores are the floor, so the page cannot promise more than the assistant does. */
function publishedScores(row) {
  const cells = (start) =>
    readFileSync('docs/assistant.md', 'utf8')
      .split('\n')
      .find((line) => line.startsWith(start))
      .split('|')
      .slice(3, -1)
      .map((cell) => cell.trim());
  const figures = cells(`| ${row} |`);
  return cells('| Set |').map((name, at) => [name, Number(figures[at])]);
}

async function expectNoFall(row, embed, tolerance) {
  const results = [];
  for (const name of readdirSync(FOLDER).sort())
    results.push(
      ...(await runCases(parseCaseSet(readFileSync(`${FOLDER}/${name}`, 'utf8')), embed)),
    );
  const scores = score(results);
  const falls = publishedScores(row).filter(([name, published]) => {
    const fall = ['wrong', 'false alarms'].includes(name)
      ? scores[name] - published
      : published - scores[name];
    return !(fall <= tolerance);
  });
  expect(falls, JSON.stringify(scores)).toEqual([]);
}

// Processors round int8 arithmetic differently, which tips a few close cases either way.
test.skipIf(!models)('no held-out score falls with the model', { timeout: 600_000 }, async () => {
  await expectNoFall(
    'Held-out homes',
    remembering(await createEncoder(models.multilingual, await loadRuntime())),
    0.02,
  );
});

test('no held-out score falls without the model', { timeout: 300_000 }, async () => {
  await expectNoFall('Held-out homes, no model', undefined, 0.001);
});
