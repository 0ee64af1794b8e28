import { openSync, readSync } from 'node:fs';

interface TensorInfo {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export type Tensors = ReturnType<typeof openSafetensors>;

/** Reads float tensors on demand. The file stays open for the life of the thread. */
export function openSafetensors(path: string) {
  const file = openSync(path, 'r');
  const read = <View extends NodeJS.ArrayBufferView>(view: View, position: number): View => {
    if (readSync(file, view, 0, view.byteLength, position) < view.byteLength) {
      throw new Error(`${path} is cut short`);
    }
    return view;
  };
  const headerBytes = Number(read(Buffer.alloc(8), 0).readBigUInt64LE());
  const header: Record<string, TensorInfo> = JSON.parse(
    read(Buffer.alloc(headerBytes), 8).toString(),
  );

  function locate(name: string) {
    const info = header[name];
    if (info?.dtype !== 'F32') throw new Error(`${path} has no float tensor ${name}`);
    return { shape: info.shape, start: 8 + headerBytes + info.data_offsets[0] };
  }

  return {
    has: (name: string) => name in header,
    tensor(name: string) {
      const { shape, start } = locate(name);
      return { shape, values: read(new Float32Array(shape.reduce((a, b) => a * b)), start) };
    },
    /** One row of a table too large to hold in memory. */
    readRow(name: string, row: number, into: Float32Array): void {
      read(into, locate(name).start + row * into.byteLength);
    },
  };
}
