import { test } from 'vitest';
import { models } from '../../../test/models.ts';
import { realModel } from '../../../test/networks.ts';
import { expectNoFall } from '../../../test/published-scores.ts';
import { readSets } from '../../../training/read-sets.ts';
import { NO_MODEL } from '../model.ts';
import { scoreCases } from './case-scores.ts';
import { scoreConversations } from './conversation-scores.ts';
import { runSets } from './run-sets.ts';

async function expectPublished(mode, model, tolerance) {
  const sets = [...readSets('held-out'), ...readSets('conversations/held-out')];
  const { cases, conversations } = await runSets(sets, model);
  expectNoFall('assistant', `Held-out homes${mode}`, scoreCases(cases), tolerance);
  expectNoFall(
    'assistant',
    `Held-out conversations${mode}`,
    scoreConversations(conversations),
    tolerance,
  );
}

// Processors round int8 arithmetic differently, which tips a few close cases either way.
test.skipIf(!models)('no held-out score falls with the model', { timeout: 600_000 }, async () => {
  await expectPublished('', await realModel(), 0.02);
});

test('no held-out score falls without the model', { timeout: 300_000 }, async () => {
  await expectPublished(', no model', NO_MODEL, 0.001);
});
