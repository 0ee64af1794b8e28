import type { Message } from '@porchlight/shared/contract';
import { onTestFinished, vi } from 'vitest';

const PAGE_SIZE = 30;

type Interceptor = (handle: () => Response, signal?: AbortSignal) => Response | Promise<Response>;

export const event = (name: string, data: object) =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

export const refuse = (status: number, error: string) => () =>
  Response.json({ error, message: error }, { status });

export function offline(): never {
  throw new TypeError('Failed to fetch');
}

/** The server does the work, and its response never arrives. */
export const loseResponse: Interceptor = (handle) => {
  handle();
  return offline();
};

/** The chat's routes over one thread in memory, in place of `fetch` for one test. */
export function stubServer() {
  const interceptors = new Map<string, Interceptor[]>();
  let lastId = 0;
  let lastToken = 0;

  const server = {
    messages: [] as Message[],
    clearance: 'guest',
    token: 'none yet',
    calls: [] as string[],

    add(content: string, more?: Partial<Message>): Message {
      const message = { id: `m${++lastId}`, type: 'host', content, ...more } as Message;
      server.messages.push(message);
      return message;
    },

    /** Each interceptor takes one of the next calls of this path. */
    intercept(path: string, ...next: Interceptor[]): void {
      interceptors.set(path, [...(interceptors.get(path) ?? []), ...next]);
    },

    /** The next call of this path is handled at once, and its response waits for the returned function. */
    delay(path: string): () => void {
      let release = () => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      server.intercept(path, (handle) => {
        const response = handle();
        return released.then(() => response);
      });
      return release;
    },
  };

  function page(number: number) {
    const end = Math.max(server.messages.length - (number - 1) * PAGE_SIZE, 0);
    const messages = server.messages.slice(Math.max(end - PAGE_SIZE, 0), end);
    return { messages, hasMore: end > PAGE_SIZE };
  }

  const chat = () => ({
    thread_id: 'thread',
    clearance: server.clearance,
    guideVersion: server.clearance,
    history: page(1),
  });

  function run(runId: string) {
    const at = server.messages.findIndex(({ id }) => id === runId);
    return { status: 'completed', messages: server.messages.slice(at, at + 2) };
  }

  function store({ message, clientMessageId }: Record<string, string>): string {
    const repeated = server.messages.find((known) => known.clientMessageId === clientMessageId);
    if (repeated) return repeated.id;
    const { id } = server.add(message, { type: 'user', clientMessageId });
    server.add(`Re: ${message}`, { type: 'ai' });
    return id;
  }

  function handle(url: URL, init: RequestInit): Response {
    const body = JSON.parse(String(init.body ?? '{}'));
    const headers = new Headers(init.headers);
    if (url.pathname === '/api/auth/guest-entry') {
      if (body.token !== server.token) server.token = `token-${++lastToken}`;
      return Response.json({ ...chat(), guestToken: server.token });
    }
    if (headers.get('authorization') !== `Bearer ${server.token}`)
      return refuse(401, 'UNAUTHORIZED')();
    switch (url.pathname) {
      case '/ai/open':
        return Response.json(chat());
      case '/ai/conversation/history':
        return Response.json(page(Number(url.searchParams.get('page'))));
      case '/ai/chat':
        return headers.get('accept') === 'text/event-stream'
          ? new Response(event('done', run(store(body))))
          : Response.json({ run_id: store(body), thread_id: 'thread' });
      case '/ai/check':
        return Response.json(run(body.run_id));
      default:
        return refuse(404, 'NOT_FOUND')();
    }
  }

  vi.stubGlobal('fetch', async (url: URL, init: RequestInit) => {
    server.calls.push(url.pathname);
    const interceptor = interceptors.get(url.pathname)?.shift();
    const respond = () => handle(url, init);
    return interceptor ? interceptor(respond, init.signal ?? undefined) : respond();
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return server;
}
