import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. While `isRefusing`, it turns every recipient away. */
export async function startSmtp(port = 0) {
  const state = { received: [], isRefusing: false };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(state.isRefusing ? new Error('Mailbox busy') : undefined),
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => state.received.push(mail) && done()),
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}
