import { contract } from '@porchlight/shared/contract';
import { using } from '../../db/open-database.ts';
import type { Db } from '../../db/schema.ts';
import { randomReadable } from '../../db/secrets.ts';
import {
  draftAccount,
  findAccount,
  markVerified,
  storeAccount,
} from '../../domain/accounts/accounts.ts';
import { setPassword } from '../../domain/accounts/passwords.ts';
import { AppError } from '../../domain/base/errors.ts';
import type { Config } from '../config.ts';
import { StartError } from '../start-error.ts';
import { connect } from './connect.ts';

async function create(db: Db, username: string, email: string, password: string): Promise<string> {
  const account = contract['POST /api/auth/signup'].body.safeParse({ username, email, password });
  if (!account.success) {
    throw new StartError(
      account.error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join('\n'),
    );
  }
  const user = await storeAccount(db, await draftAccount(db, account.data), {
    kind: 'admin',
    verified: true,
  });
  return `Created the admin ${user.username}.`;
}

async function reset(db: Db, name: string, password: string): Promise<string> {
  const user = await findAccount(db, name);
  if (!user) throw new StartError(`No account has the name or address "${name}".`);
  await setPassword(db, user.id, password);
  await markVerified(db, user.id);
  return `Reset the password of ${user.username}, and ended their sessions.`;
}

/** The password is generated: one typed as an argument would stay in the shell's history. */
export async function admin(config: Config, [action, name, email]: string[]): Promise<void> {
  const password = randomReadable(16);
  const task =
    (action === 'create' && name && email && ((db: Db) => create(db, name, email, password))) ||
    (action === 'reset-password' && name && ((db: Db) => reset(db, name, password)));
  if (!task)
    throw new StartError(
      'Usage: porchlight admin create NAME EMAIL\n       porchlight admin reset-password NAME',
    );

  const report = await using(await connect(config), task).catch((error: unknown) => {
    throw error instanceof AppError ? new StartError(error.message) : error;
  });
  console.log(`${report}\nPassword: ${password}`);
}
