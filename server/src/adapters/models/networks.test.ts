import { expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import { loadNetworks, realModel } from '../../../test/networks.ts';
import embedder from '../../../test/trained/embedder.json';
import needs from '../../../test/trained/needs.json';
import reader from '../../../test/trained/reader.json';
import { dot } from '../../assistant/math/vectors.ts';

const furthest = (ours, stored) =>
  Math.max(
    ...stored.flatMap((row, at) => row.map((it, column) => Math.abs(it - ours[at][column]))),
  );

test.skipIf(!models).for([
  ['float', () => loadNetworks('float'), { cosine: 0.999, score: 0.05 }],
  ['int8', realModel, { cosine: 0.97, score: 1 }],
])('our graphs in %s give what training gave', async ([, load, { cosine, score }]) => {
  const { embed, readNeeds, check } = await load();
  const vectors = await embed(embedder.inputs);
  for (const [at, stored] of embedder.outputs.entries())
    expect(dot(vectors[at], stored) / Math.hypot(...stored)).toBeGreaterThan(cosine);
  expect(furthest(await readNeeds(needs.inputs), needs.outputs)).toBeLessThan(score);
  expect(furthest(await check(reader.inputs), reader.outputs)).toBeLessThan(score);
});
