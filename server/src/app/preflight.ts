import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import type { Config } from './config.ts';
import { cannot } from './start-error.ts';

async function tryWriting(folder: string): Promise<void> {
  const probe = join(folder, `.probe-${randomBytes(4).toString('hex')}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(probe, '');
  await rm(probe);
}

/** Found now, an unwritable folder does not wait to fail the first mail or the night's backup. */
export async function checkFolders(config: Config): Promise<void> {
  const { dataDir, backupDir, backupsKept, databaseUrl, smtpUrl } = config;
  const check = (folder: string, setting: string) =>
    tryWriting(folder).catch(
      cannot(`write to ${folder}. Give this user access, or set ${setting} to another folder`),
    );
  if (!databaseUrl || !smtpUrl) await check(dataDir, 'DATA_DIR');
  if (backupsKept > 0) await check(backupDir, 'BACKUP_DIR');
}

/** Settings that work, but not as their author is likely to expect. */
export function adviceOn(config: Config): string[] {
  const { publicUrl, isLocal, host, port, trustProxy, smtpUrl } = config;
  const url = new URL(publicUrl);
  const listensOnLoopback = /^(localhost|127\.|::1$)/.test(host);
  const isDirect = url.protocol === 'http:' && isIP(url.hostname) > 0 && Number(url.port) === port;
  return [
    isLocal &&
      'Phones cannot open links to this address. Set HOST=0.0.0.0 for this Wi-Fi, or PUBLIC_URL for the internet, before printing QR codes.',
    !isLocal &&
      isDirect &&
      listensOnLoopback &&
      'Phones cannot reach PUBLIC_URL while the server listens on this machine only. Set HOST=0.0.0.0.',
    url.protocol === 'https:' &&
      !trustProxy &&
      "PUBLIC_URL implies a proxy. Set TRUST_PROXY, or everyone shares the proxy's limits.",
    !isLocal && !smtpUrl && 'Without SMTP_URL, no mail is sent: hosts get no alerts by e-mail.',
  ].filter((line) => typeof line === 'string');
}

export function explainListenFailure(
  { code, message }: NodeJS.ErrnoException,
  { host, port }: Config,
): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or set another PORT.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set a PORT above 1023.`;
  return `Cannot listen on ${host}. Set HOST to an address of this machine. (${message})`;
}
