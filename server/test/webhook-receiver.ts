import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export async function startReceiver() {
  const receiver = { calls: [], status: 200 };
  const server = createServer(async (request, response) => {
    receiver.calls.push({ headers: request.headers, body: await text(request) });
    response.writeHead(receiver.status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
