import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Dialect } from '../dialect.ts';

// Released migrations are built from these: add to them, and change none.

type Column = ColumnDefinitionBuilder;

export const key = (column: Column) => column.primaryKey().notNull();
export const required = (column: Column) => column.notNull();
export const unique = (column: Column) => column.notNull().unique();
export const blank = (column: Column) => column.notNull().defaultTo('');
export const zero = (column: Column) => column.notNull().defaultTo(0);
export const emptyList = (column: Column) => column.notNull().defaultTo('[]');
export const optionalPartOf = (table: string) => (column: Column) =>
  column.references(`${table}.id`).onDelete('cascade');
export const partOf = (table: string) => (column: Column) =>
  optionalPartOf(table)(column).notNull();

export function schemaSteps(db: Kysely<unknown>, dialect: Dialect) {
  return {
    table: (name: string) => db.schema.createTable(name),
    index: (name: string, ...columns: string[]) =>
      db.schema
        .createIndex([name, ...columns].join('_'))
        .on(name)
        .columns(columns),
    bytes: dialect === 'postgres' ? ('bytea' as const) : ('blob' as const),
  };
}
