import { onTestFinished } from 'vitest';

/** Opens an event stream on a listening app, and gathers what it carries. */
export async function listen(app, path, { token }) {
  if (!app.server.listening) await app.listen({ port: 0, host: '127.0.0.1' });
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const response = await fetch(app.listeningOrigin + path, {
    headers: { authorization: `Bearer ${token}` },
    signal: hangUp.signal,
  });
  const stream = { status: response.status, text: '', signals: 0, hasEnded: false };
  (async () => {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      stream.text += text;
      stream.signals = stream.text.split('event: changed').length - 1;
    }
    stream.hasEnded = true;
  })().catch(() => {});
  return stream;
}
