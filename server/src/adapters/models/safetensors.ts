import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

interface TensorInfo {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export type Tensors = ReturnType<typeof openSafetensors>;

/** Reads float tensors on demand, by their names after `prefix`. */
export function openSafetensors(path: string, prefix = '') {
  const file = openSync(path, 'r');
  const opened = fstatSync(file);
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
    const info = header[prefix + name];
    if (!info) throw new Error(`${path} has no tensor ${name}`);
    return { ...info, start: 8 + headerBytes + info.data_offsets[0] };
  }

  return {
    has: (name: string) => prefix + name in header,
    tensor(name: string) {
      const { dtype, shape, start } = locate(name);
      const length = shape.reduce((a, b) => a * b);
      if (dtype !== 'BF16') return { shape, values: read(new Float32Array(length), start) };
      // A bfloat16 is the upper half of a float.
      const bits = Uint32Array.from(read(new Uint16Array(length), start), (half) => half << 16);
      return { shape, values: new Float32Array(bits.buffer) };
    },
    /** One row of a table too large to hold in memory. */
    readRow(name: string, row: number, into: Float32Array): void {
      read(into, locate(name).start + row * into.byteLength);
    },
    /** Rows of a file that has been overwritten would be read without complaint. */
    assertUnchanged(): void {
      const { size, mtimeMs } = fstatSync(file);
      if (size !== opened.size || mtimeMs !== opened.mtimeMs)
        throw new Error(`${path} has changed since it was loaded`);
    },
    close: () => closeSync(file),
  };
}
