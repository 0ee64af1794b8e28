import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { addressIn, headersOf, type Mailer } from './mailer.ts';

const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

/** Writes each mail as a private `.eml` file, for an installation with no mail server. */
export function outboxMailer(
  folder: string,
  from: string,
  announce: (line: string) => void,
): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    kind: 'outbox',
    address: addressIn(from),
    problem: async () => null,
    async send(mail) {
      const { to, subject, text, gist } = mail;
      const { message } = await composer.sendMail({
        from,
        to,
        subject,
        text,
        headers: headersOf(mail),
      });
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const stamp = new Date().toISOString().replaceAll(':', '-');
      const file = join(folder, `${stamp}-${randomBytes(4).toString('hex')}`);
      // Renamed into place, so that a reader never meets half a mail.
      await writeFile(`${file}.part`, message, { mode: 0o600 });
      await rename(`${file}.part`, `${file}.eml`);
      announce(`Mail for ${to}${gist ? `: ${gist}` : ''} (saved as ${file}.eml)`);
    },
    async prune() {
      for (const name of await readdir(folder).catch(() => [])) {
        const file = await stat(join(folder, name)).catch(() => null);
        if (file && file.mtimeMs < Date.now() - KEEP_MS)
          await rm(join(folder, name), { force: true });
      }
    },
  };
}
