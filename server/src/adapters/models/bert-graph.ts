import { OnnxGraph } from './onnx-graph.ts';
import type { Tensors } from './safetensors.ts';

export interface BertConfig {
  hidden_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

export type Precision = 'int8' | 'float';

/** Half of int8's range: a CPU without VNNI adds pairs of products in 16 bits, and would saturate. */
const INT8_LIMIT = 63;

/** PyTorch stores a layer as [outputs, inputs]. ONNX multiplies by [inputs, outputs]. */
function transpose(values: Float32Array, outputs: number, inputs: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) {
      result[input * outputs + output] = values[output * inputs + input] ?? 0;
    }
  }
  return result;
}

function quantizeColumns(matrix: Float32Array, columns: number) {
  const scales = new Float32Array(columns).fill(1e-12);
  for (let at = 0; at < matrix.length; at++) {
    const scale = Math.abs(matrix[at] ?? 0) / INT8_LIMIT;
    if (scale > (scales[at % columns] ?? 0)) scales[at % columns] = scale;
  }
  const weights = new Int8Array(matrix.length);
  for (let at = 0; at < matrix.length; at++) {
    weights[at] = Math.round((matrix[at] ?? 0) / (scales[at % columns] ?? 1));
  }
  return { weights, scales };
}

/**
 * BERT's encoder, from summed embeddings [1, tokens, width] to hidden states of that shape.
 * `mask` [1, 1, tokens, tokens] is added to the attention scores, and keeps packed texts apart.
 * The word table stays out of the graph: it is four fifths of the model, and a text needs few rows.
 */
export function buildBertGraph(
  tensors: Tensors,
  config: BertConfig,
  precision: Precision,
): Uint8Array {
  const graph = new OnnxGraph();

  function stored(name: string): string {
    const { values, shape } = tensors.tensor(name);
    return graph.constant(values, shape);
  }

  function normalize(value: string, name: string): string {
    const inputs = [value, stored(`${name}.LayerNorm.weight`), stored(`${name}.LayerNorm.bias`)];
    return graph.node('LayerNormalization', inputs, { epsilon: config.layer_norm_eps });
  }

  function dense(value: string, name: string): string {
    const { values, shape } = tensors.tensor(`${name}.weight`);
    const [outputs = 0, inputs = 0] = shape;
    const matrix = transpose(values, outputs, inputs);
    const bias = stored(`${name}.bias`);
    if (precision === 'float') {
      const product = graph.node('MatMul', [value, graph.constant(matrix, [inputs, outputs])]);
      return graph.node('Add', [product, bias]);
    }
    const { weights, scales } = quantizeColumns(matrix, outputs);
    const operands = [
      graph.constant(weights, [inputs, outputs]),
      graph.constant(scales, [outputs]),
    ];
    return graph.node('ms.DynamicQuantizeMatMul', [value, ...operands, '', bias]);
  }

  const residual = (input: string, update: string, name: string) =>
    normalize(graph.node('Add', [input, dense(update, `${name}.dense`)]), name);

  let state = normalize('embeddings', 'embeddings');
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    const attended = graph.node(
      'ms.MultiHeadAttention',
      [
        ...['query', 'key', 'value'].map((part) => dense(state, `${layer}.attention.self.${part}`)),
        '',
        '',
        'mask',
      ],
      { num_heads: config.num_attention_heads },
    );
    state = residual(state, attended, `${layer}.attention.output`);
    const widened = graph.node('ms.Gelu', [dense(state, `${layer}.intermediate.dense`)]);
    state = residual(state, widened, `${layer}.output`);
  }
  return graph.encode(['embeddings', 'mask'], state);
}
