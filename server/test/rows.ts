import { tablesOf } from '../src/db/copy-database.ts';
import { connectFile, using } from '../src/db/open-database.ts';

/** Every row of the tables that this SQLite file has, read from `db` or else from the file. */
export function rowsLike(file, db) {
  return using(connectFile(file), async (own) => {
    const all = {};
    for (const { name, key } of await tablesOf(own)) {
      const rows = await (db ?? own).withoutPlugins().selectFrom(name).selectAll().execute();
      const keyOf = (row) => key.map((column) => row[column]).join();
      all[name] = Object.fromEntries(rows.map((row) => [keyOf(row), { ...row }]));
    }
    return all;
  });
}
