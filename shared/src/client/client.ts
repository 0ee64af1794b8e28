import type { Contract, ErrorBody, ParamNames, Reply, RouteKey, Sent } from '../contract/index.ts';

type Field<Name extends string, Value> = [Value] extends [never] ? unknown : Record<Name, Value>;

export type CallOptions<K extends RouteKey> = {
  headers?: Record<string, string>;
  signal?: AbortSignal;
} & Field<'params', [ParamNames<K>] extends [never] ? never : Record<ParamNames<K>, string>> &
  Field<'query', Sent<K, 'query'>> &
  Field<'body', Sent<K, 'body'>> &
  Field<'file', Contract[K] extends { upload: true } ? Blob : never>;

/** A failed call as plain data. `status` is 0 when no response came. */
export interface Failure extends Omit<ErrorBody, 'error'> {
  status: number;
  /** With `NO_REPLY`, a write may or may not have been made. */
  error: ErrorBody['error'] | 'NETWORK_ERROR' | 'NO_REPLY';
}

export class CallError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  return { status: 0, error: 'NETWORK_ERROR', message: String(error) };
}

interface AnyOptions {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export type Client = ReturnType<typeof createClient>;

export function createClient(baseUrl: string, authHeaders: () => Record<string, string>) {
  /** The raw response of a successful call, for its headers or its stream. */
  async function send<K extends RouteKey>(key: K, options: CallOptions<K>): Promise<Response> {
    const { params = {}, query = {}, body, file, headers, signal }: AnyOptions = options;
    const [method, pattern = ''] = key.split(' ');
    const url = new URL(
      baseUrl + pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? '')),
    );
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const form = new FormData();
    if (file) form.set('file', file);
    const response = await fetch(url, {
      method,
      signal,
      body: file ? form : JSON.stringify(body),
      headers: {
        ...(body === undefined ? {} : { 'content-type': 'application/json' }),
        ...authHeaders(),
        ...headers,
      },
    });
    if (response.ok) return response;

    // A proxy's error page is not our JSON.
    const details = (await response.json().catch(() => ({}))) as Partial<ErrorBody>;
    const { status, statusText } = response;
    throw new CallError({ error: 'SERVER_ERROR', message: statusText, ...details, status });
  }

  async function call<K extends RouteKey>(key: K, options: CallOptions<K>): Promise<Reply<K>> {
    return (await (await send(key, options)).json()) as Reply<K>;
  }

  return { send, call };
}
