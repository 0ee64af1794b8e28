import protobuf from 'protobufjs';

/** The fields of onnx.proto that we write, under their numbers there. */
const Model = protobuf
  .parse(`
    syntax = "proto2";
    message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
    message Opset { optional string domain = 1; optional int64 version = 2; }
    message Graph {
      repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
      repeated Value inputs = 11; repeated Value outputs = 12;
    }
    message Node {
      repeated string inputs = 1; repeated string outputs = 2; optional string op = 4;
      repeated Attribute attributes = 5; optional string domain = 7;
    }
    message Attribute { optional string name = 1; optional float f = 2; optional int64 i = 3; optional int32 type = 20; }
    message Tensor { repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9; }
    message Value { optional string name = 1; optional Type type = 2; }
    message Type { optional TensorType tensor = 1; }
    message TensorType { optional int32 element = 1; }
  `)
  .root.lookupType('Model');

const ELEMENT = { float: 1, int8: 3 };
const ATTRIBUTE = { float: 1, int: 2 };
const MICROSOFT = 'com.microsoft';

/** Collects constants and operators. Each call returns the name of the value that it makes. */
export class OnnxGraph {
  private readonly nodes: object[] = [];
  private readonly constants: object[] = [];

  constant(values: Float32Array | Int8Array, dims: number[]): string {
    const name = `constant${this.constants.length}`;
    const type = values instanceof Int8Array ? ELEMENT.int8 : ELEMENT.float;
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, dims, type, data });
    return name;
  }

  /** `ms.` marks one of ONNX Runtime's own operators. An empty input is an omitted one. */
  node(operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    const output = `value${this.nodes.length}`;
    this.nodes.push({
      op: operator.replace('ms.', ''),
      domain: operator.startsWith('ms.') ? MICROSOFT : '',
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, value]) =>
        Number.isInteger(value)
          ? { name, i: value, type: ATTRIBUTE.int }
          : { name, f: value, type: ATTRIBUTE.float },
      ),
    });
    return output;
  }

  encode(inputs: string[], output: string): Uint8Array {
    const floats = (name: string) => [{ name, type: { tensor: { element: ELEMENT.float } } }];
    const { nodes, constants } = this;
    return Model.encode({
      irVersion: 8,
      opsets: [
        { domain: '', version: 17 },
        { domain: MICROSOFT, version: 1 },
      ],
      graph: {
        name: 'bert',
        nodes,
        constants,
        inputs: inputs.flatMap(floats),
        outputs: floats(output),
      },
    }).finish();
  }
}
