import { type Kysely, sql } from 'kysely';
import type { Db } from './schema.ts';

type Row = Record<string, unknown>;
type Untyped = Kysely<Record<string, Row>>;

interface Table {
  name: string;
  key: string[];
  parents: string[];
  /** Rows to a statement: few where they hold photos. */
  batch: number;
}

const untyped = (db: Db) => db.withoutPlugins() as unknown as Untyped;

/** The tables of a SQLite database, each after those that it refers to. */
export async function tablesOf(sqlite: Db): Promise<Table[]> {
  const read = async <T>(query: ReturnType<typeof sql<T>>) =>
    (await query.execute(untyped(sqlite))).rows;
  const names = await read(sql<{ name: string }>`select name from sqlite_master
    where type = 'table' and name not like 'sqlite%' and name not like 'kysely%'`);
  const tables = new Map<string, Table>();
  for (const { name } of names) {
    const columns = await read(
      sql<{
        name: string;
        type: string;
        pk: number;
      }>`select * from pragma_table_info(${name}) order by pk`,
    );
    const references = await read(
      sql<{ table: string }>`select * from pragma_foreign_key_list(${name})`,
    );
    tables.set(name, {
      name,
      key: columns.filter(({ pk }) => pk > 0).map((column) => column.name),
      parents: references.map(({ table }) => table),
      batch: columns.some(({ type }) => /blob/i.test(type)) ? 50 : 500,
    });
  }
  const withAncestors = (name: string): Table[] => {
    const table = tables.get(name);
    return table ? [...table.parents.flatMap(withAncestors), table] : [];
  };
  return [...new Set([...tables.keys()].flatMap(withAncestors))];
}

async function* rowsOf(db: Untyped, { name, key, batch }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db.selectFrom(name).selectAll().orderBy(columns).limit(batch);
  for (let rows = await first.execute(); rows.length > 0; ) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

async function countOf(db: Untyped, table: string): Promise<number> {
  const query = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/**
 * Replaces all rows of one database with another's, whole or not at all, and returns their number.
 * Both must have the same schema, and `from` must not change meanwhile.
 */
export function copyDatabase(from: Db, to: Db, tables: Table[]): Promise<number> {
  const source = untyped(from);
  return untyped(to)
    .transaction()
    .execute(async (target) => {
      for (const { name } of [...tables].reverse()) await target.deleteFrom(name).execute();
      let total = 0;
      for (const table of tables) {
        const { name } = table;
        for await (const rows of rowsOf(source, table))
          await target.insertInto(name).values(rows).execute();
        const [expected, copied] = [await countOf(source, name), await countOf(target, name)];
        if (copied !== expected)
          throw new Error(`Only ${copied} of ${expected} rows of ${name} were copied.`);
        total += copied;
      }
      return total;
    });
}
