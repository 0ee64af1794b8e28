import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const chunk = (delta, finish_reason = null) =>
  event({ choices: [{ index: 0, delta, finish_reason }] });
export const pieces = (text) => text.match(/.{1,5}/gs).map((content) => chunk({ content }));
export const DONE = 'data: [DONE]\n\n';

/** A whole reply as OpenAI streams it, ending in a usage chunk with no choices. */
export const says = (text) => [
  chunk({ role: 'assistant', content: '' }),
  ...pieces(text),
  chunk({}, 'stop'),
  event({ choices: [], usage: { total_tokens: 42 } }),
  DONE,
];

/** `respond` maps a request to the stream's events, to `{status, error}`, or to nothing for silence. */
export async function startFakeLanguageModel(respond) {
  const fake = { requests: [], respond };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    fake.requests.push(body);
    const reply = await fake.respond(body);
    if (Array.isArray(reply))
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(reply.join(''));
    else if (reply)
      response
        .writeHead(reply.status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: reply.error }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(fake, {
    settings: {
      LLM_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
      LLM_MODEL: 'fake-model',
    },
    stop: () => server.close().closeAllConnections(),
  });
}
