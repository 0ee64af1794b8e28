import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import * as wasm from 'onnxruntime-web';
import { describe, expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import { dot } from '../../assistant/math/vectors.ts';
import { openBert, startBert } from './bert.ts';
import { loadRuntime } from './runtime.ts';

const TEXTS = [
  'Where can I leave the car?',
  'When does the pool open up?',
  'Towels',
  'The key safe is beside the blue door, under the lamp.',
];

function tokenized() {
  const vocabulary = readFileSync(join(models.referenceWeights, 'tokenizer.json'), 'utf8');
  const tokenizer = new Tokenizer(JSON.parse(vocabulary), {});
  return TEXTS.map((text) => tokenizer.encode(text).ids);
}

async function referenceVectors() {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(
    readFileSync(join(models.referenceExport, 'onnx/model.onnx')),
  );
  const vectors = [];
  for (const ids of tokenized()) {
    const tensor = (values) =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const feeds = {
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    };
    const states = (await session.run(feeds)).last_hidden_state.data;
    const sums = Array.from({ length: 384 }, (_, at) =>
      ids.reduce((sum, _id, token) => sum + states[token * 384 + at], 0),
    );
    vectors.push(sums.map((sum) => sum / Math.hypot(...sums)));
  }
  return vectors;
}

describe.skipIf(!models)('our graph agrees with an independent export', () => {
  wasm.env.wasm.numThreads = 1;
  test.for([
    ['float', 'native', 0.9999],
    ['int8', 'native', 0.98],
    ['int8', 'WebAssembly', 0.98],
  ])('in %s on the %s runtime', { timeout: 90_000 }, async ([precision, runtime, least]) => {
    const { run } = await startBert(
      openBert(models.referenceWeights),
      runtime === 'native' ? await loadRuntime() : wasm,
      precision,
    );
    const ours = await run(tokenized().map((ids) => ({ ids, start: 0, end: ids.length })));
    for (const [at, reference] of (await referenceVectors()).entries())
      expect(dot(ours[at], reference) / Math.hypot(...ours[at])).toBeGreaterThan(least);
  });
});
