import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';

interface Mail {
  to: string;
  subject: string;
  text: string;
  /** The code or link that the reader is waiting for, which the outbox announces. */
  gist?: string;
}

export interface Mailer {
  kind: 'smtp' | 'outbox';
  send(mail: Mail): Promise<void>;
  /** Why mail would fail right now, found by connecting and logging in. */
  problem(): Promise<string | null>;
}

const SMTP_TIMEOUT_MS = 15_000;
const OUTBOX_KEEP_MS = 7 * 24 * 60 * 60 * 1000;

export function smtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  return {
    kind: 'smtp',
    problem: () =>
      transport.verify().then(
        () => null,
        (error: Error) => error.message,
      ),
    async send({ to, subject, text }) {
      await transport.sendMail({ from, to, subject, text });
    },
  };
}

async function pruneOutbox(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const file = await stat(join(folder, name)).catch(() => null);
    if (file && file.mtimeMs < Date.now() - OUTBOX_KEEP_MS) {
      await rm(join(folder, name), { force: true });
    }
  }
}

/** Writes each mail as a private `.eml` file, for an installation with no mail server. */
export function outboxMailer(
  folder: string,
  from: string,
  announce: (line: string) => void,
): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    kind: 'outbox',
    problem: async () => null,
    async send({ to, subject, text, gist }) {
      const { message } = await composer.sendMail({ from, to, subject, text });
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await pruneOutbox(folder);
      const stamp = new Date().toISOString().replaceAll(':', '-');
      const file = join(folder, `${stamp}-${randomBytes(4).toString('hex')}`);
      // Renamed into place, so that a reader never meets half a mail.
      await writeFile(`${file}.part`, message, { mode: 0o600 });
      await rename(`${file}.part`, `${file}.eml`);
      announce(`Mail for ${to}${gist ? `: ${gist}` : ''} (saved as ${file}.eml)`);
    },
  };
}
