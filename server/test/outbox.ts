import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

/** The real mails to an address, oldest first, each with its code or link picked out. */
export async function readOutbox(dataDir, address) {
  const folder = join(dataDir, 'outbox');
  const names = readdirSync(folder).filter((name) => name.endsWith('.eml'));
  const mails = await Promise.all(
    names.sort().map((name) => simpleParser(readFileSync(join(folder, name)))),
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
