import type { Tensors } from './safetensors.ts';

/** The base model's tensors, with the adapter's `up` × `down` added to each layer that it has trained. */
export function withAdapter(base: Tensors, adapter: Tensors): Tensors {
  function tensor(name: string) {
    const merged = base.tensor(name);
    const layer = name.replace(/\.weight$/, '');
    if (!adapter.has(`${layer}.up`)) return merged;

    const up = adapter.tensor(`${layer}.up`).values;
    const down = adapter.tensor(`${layer}.down`);
    const [rank = 0, inputs = 0] = down.shape;
    up.forEach((factor, at) => {
      const row = merged.values.subarray(Math.floor(at / rank) * inputs);
      const update = down.values.subarray((at % rank) * inputs);
      for (let input = 0; input < inputs; input++)
        row[input] = (row[input] as number) + factor * (update[input] as number);
    });
    return merged;
  }
  return { ...base, tensor };
}
