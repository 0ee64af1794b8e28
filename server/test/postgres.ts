import { randomBytes } from 'node:crypto';
import pg from 'pg';

export async function onCluster(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** The address of a new database, empty unless copied, which is dropped when `onFinished` calls back. */
export async function freshPostgres(onFinished, template = '') {
  const name = `porchlight_${randomBytes(8).toString('hex')}`;
  await onCluster(`create database ${name} ${template}`);
  onFinished(() => onCluster(`drop database ${name} with (force)`));
  return Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
}
