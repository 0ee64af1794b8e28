import type * as Ort from 'onnxruntime-web';

export type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

/** The native runtime where it installed, else the same one in WebAssembly, about 3 times slower. */
export async function loadRuntime(): Promise<Runtime> {
  try {
    return await import('onnxruntime-node');
  } catch {
    const wasm = await import('onnxruntime-web');
    wasm.env.wasm.numThreads = 1;
    return wasm;
  }
}
