import { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { createTransport } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { DeliveryError } from '../delivery-error.ts';
import { isLoopback, isPublicName } from '../host-names.ts';
import { addressIn, headersOf, type Mail, type Mailer } from './mailer.ts';
import { rehearse } from './rehearsal.ts';

const TIMEOUTS_MS = {
  /** Until the server asks for the mail's text. Giving up before then cannot double a mail. */
  envelope: 20_000,
  /** A server may be delivering the mail meanwhile, which is why RFC 5321 asks for ten minutes. */
  acknowledgement: 600_000,
  /** After this, a person who waits is told that a mail which is handed over was sent. */
  awaited: 10_000,
};

type SmtpError = Error & { code?: string; command?: string; responseCode?: number };

/** A password goes out only under TLS or to this machine, whatever else the URL asks for. */
function optionsOf(url: string) {
  const options = { ...parseConnectionUrl(url), pool: false };
  const needsTls = options.auth && !isLoopback(options.host ?? '');
  return needsTls
    ? { ...options, requireTLS: true, ignoreTLS: false, opportunisticTLS: false }
    : options;
}

/** A server's reply may quote the recipient, who must not end up in the log. */
function explain(
  { message, code, command, responseCode = 0 }: SmtpError,
  to: string,
): DeliveryError {
  const lacksTls = code === 'ETLS' && command === 'STARTTLS' && responseCode >= 500;
  const advice = lacksTls ? ' (No password is sent without TLS. Try smtps:// on port 465.)' : '';
  return new DeliveryError(message.replaceAll(to, '…') + advice, {
    isPermanent: responseCode >= 500,
  });
}

export function smtpMailer(url: string, from: string, timeouts = TIMEOUTS_MS): Mailer {
  const options = optionsOf(url);
  const address = addressIn(from);
  const domain = address.split('@').at(-1) ?? '';

  /** On a socket of our own, since Nodemailer has one timeout for all steps and no way to hang up. */
  function transmit(mail: Mail, isAwaited: boolean): Promise<unknown> {
    const { id, to, subject, text } = mail;
    const socket = new Socket();
    const transport = createTransport({
      ...options,
      socket,
      socketTimeout: timeouts.acknowledgement,
    });
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => {
        reject(new Error('The mail server did not answer in time.'));
        socket.destroy();
      }, timeouts.envelope);
      function onTextWanted(): void {
        clearTimeout(timer);
        if (isAwaited) timer = setTimeout(resolve, timeouts.awaited);
      }
      transport.use('stream', ({ message }, done) => {
        message.processFunc((source) =>
          source.pipe(new PassThrough().once('resume', onTextWanted)),
        );
        done();
      });
      const messageId = id && `<${id}@${domain}>`;
      transport
        .sendMail({ from, to, subject, text, messageId, headers: headersOf(mail) })
        .then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  const badSender = (cause: string) =>
    `${cause} Set MAIL_FROM to an address that this account may send from.`;

  return {
    kind: 'smtp',
    address,
    async send(mail, { isAwaited = false } = {}) {
      await transmit(mail, isAwaited).catch((error: SmtpError) => {
        throw explain(error, mail.to);
      });
    },
    async problem() {
      const error = await rehearse(options, address).then(
        () => undefined,
        (error: SmtpError) => error,
      );
      // A sender need not have a mailbox.
      const isOfRecipient = error?.command === 'RCPT TO';
      if (error?.command === 'MAIL FROM' || (isOfRecipient && /sender/i.test(error.message)))
        return badSender(`The sender ${address} was refused (${error.message}).`);
      if (error && !isOfRecipient) return explain(error, address).message;
      const isUnroutable = !isPublicName(domain) && !isLoopback(options.host ?? '');
      return isUnroutable ? badSender(`Mail servers refuse the sender ${address}.`) : null;
    },
  };
}
