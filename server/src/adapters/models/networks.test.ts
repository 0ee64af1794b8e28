import { expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import trained from '../../../test/trained-needs.json';
import { softmax } from '../../assistant/math/vectors.ts';
import { openBert } from './bert.ts';
import { createNeedReader } from './need-reader.ts';
import { loadRuntime } from './runtime.ts';

test.skipIf(!models)('our graph scores needs as training did', { timeout: 90_000 }, async () => {
  const readNeeds = await createNeedReader(
    await openBert(models.multilingual),
    'server/weights/needs.safetensors',
    await loadRuntime(),
    'float',
  );
  const ours = await readNeeds(trained.samples);
  for (const [at, { scores }] of trained.samples.entries()) {
    const expected = [...softmax(Float32Array.from(scores))];
    expect([...softmax(ours[at])]).toEqual(expected.map((chance) => expect.closeTo(chance, 1)));
  }
});
