import {
  contract,
  errorBody,
  MAX_KEY_LENGTH,
  type RouteSpec,
  takesKey,
} from '@porchlight/shared/contract';
import { scopeOf } from '@porchlight/shared/key-routes';
import { z } from 'zod';

function schemaOf(type: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(type, {
    io,
    unrepresentable: 'any',
    // Later releases may add fields, so a generated client must not refuse unknown ones.
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return schema;
}

const json = (schema: object) => ({ 'application/json': { schema } });

function parameters(path: string, query: z.ZodObject | undefined) {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? schemaOf(query, 'input') : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

const SECURITY = {
  public: [],
  chat: [{ session: [] }, { guest: [] }],
  user: [{ session: [] }],
  admin: [{ session: [] }],
};

const UPLOAD = {
  required: true,
  content: {
    'multipart/form-data': {
      schema: {
        type: 'object',
        required: ['file'],
        properties: { file: { type: 'string', format: 'binary' } },
      },
    },
  },
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: "A repeat by the same caller within a day gets the first call's response",
  schema: { type: 'string', maxLength: MAX_KEY_LENGTH },
};

function operation(key: string, spec: RouteSpec) {
  const { summary, access, query, body, upload, response } = spec;
  const scope = scopeOf(key);
  return {
    summary,
    security: [...SECURITY[access], ...(scope ? [{ key: [scope] }] : [])],
    parameters: [...parameters(key, query), ...(takesKey(key, spec) ? [IDEMPOTENCY_KEY] : [])],
    requestBody: upload
      ? UPLOAD
      : body && { required: true, content: json(schemaOf(body, 'input')) },
    responses: {
      200: {
        description: 'Success',
        content:
          typeof response === 'string' ? { [response]: {} } : json(schemaOf(response, 'output')),
      },
      default: { description: 'Refusal', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function describeApi(publicUrl: string): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [key, spec] of Object.entries(contract)) {
    const [method = '', path = ''] = key.split(' ');
    const template = path.replace(/:(\w+)/g, '{$1}');
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation(key, spec) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Porchlight', version: '1.0.0', license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      schemas: { Error: schemaOf(errorBody, 'output') },
      securitySchemes: {
        session: { type: 'apiKey', in: 'header', name: 'x-auth-token' },
        guest: { type: 'http', scheme: 'bearer' },
        key: {
          type: 'apiKey',
          in: 'header',
          name: 'x-auth-token',
          description: 'An API key. Every scope includes `read`',
        },
      },
    },
  };
}
