import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import { realModel } from '../../../test/networks.ts';
import { readSets } from '../../../training/read-sets.ts';
import { NO_MODEL } from '../model.ts';
import { scoreCases } from './case-scores.ts';
import { scoreConversations } from './conversation-scores.ts';
import { runSets } from './run-sets.ts';

const LOWER_IS_BETTER = ['wrong', 'vain suggestions', 'false alarms'];

/** The published scores are the floor, so the page cannot promise more than the assistant does. */
function publishedScores(row) {
  const lines = readFileSync('docs/assistant.md', 'utf8').split('\n');
  const at = lines.findIndex((line) => line.startsWith(`| ${row} |`));
  const cells = (line) =>
    line
      .split('|')
      .slice(3, -1)
      .map((cell) => cell.trim());
  const names = cells(lines.slice(0, at).findLast((line) => line.startsWith('| Set |')));
  return cells(lines[at]).map((figure, column) => [names[column], Number(figure)]);
}

function expectNoFall(row, scores, tolerance) {
  const published = publishedScores(row);
  expect(published.map(([name]) => name)).toEqual(Object.keys(scores));
  const falls = published.filter(([name, figure]) => {
    const fall = LOWER_IS_BETTER.includes(name) ? scores[name] - figure : figure - scores[name];
    return !(fall <= tolerance);
  });
  expect(falls, `${row}: ${JSON.stringify(scores)}`).toEqual([]);
}

async function expectPublished(mode, model, tolerance) {
  const sets = [...readSets('held-out'), ...readSets('conversations/held-out')];
  const { cases, conversations } = await runSets(sets, model);
  expectNoFall(`Held-out homes${mode}`, scoreCases(cases), tolerance);
  expectNoFall(`Held-out conversations${mode}`, scoreConversations(conversations), tolerance);
}

// Processors round int8 arithmetic differently, which tips a few close cases either way.
test.skipIf(!models)('no held-out score falls with the model', { timeout: 600_000 }, async () => {
  await expectPublished('', await realModel(), 0.02);
});

test('no held-out score falls without the model', { timeout: 300_000 }, async () => {
  await expectPublished(', no model', NO_MODEL, 0.001);
});
