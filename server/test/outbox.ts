import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

/** The real mails to an address, oldest first, each with its code or link picked out. */
export async function readOutbox(dataDir, address) {
  const folder = join(dataDir, 'outbox');
  const names = readdirSync(folder).filter((name) => name.endsWith('.eml'));
  // A test's clock moves in steps, so two names can bear the same time.
  const writtenAt = (name) => statSync(join(folder, name)).mtimeMs;
  names.sort().sort((a, b) => writtenAt(a) - writtenAt(b));
  const mails = await Promise.all(
    names.map((name) => simpleParser(readFileSync(join(folder, name)))),
  );
  return mails
    .filter((mail) => mail.to.text === address)
    .map(({ subject, text }) => ({
      subject,
      text,
      code: subject.match(/\d{6}/)?.[0],
      link: text.match(/http\S+/)?.[0],
    }));
}
