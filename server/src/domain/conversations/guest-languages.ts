import type { Language } from '@porchlight/shared/i18n/languages';
import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../db/schema.ts';

/** How many of these conversations are in each language, the commonest first, and how many in none of ours. */
export async function countLanguages(threads: SelectQueryBuilder<Tables, 'threads', object>) {
  const rows = await threads
    .select(({ fn }) => ['language', 'isOtherLanguage', fn.countAll<number>().as('count')])
    .where('language', 'is not', null)
    .groupBy(['language', 'isOtherLanguage'])
    .orderBy('count', 'desc')
    .$narrowType<{ language: Language }>()
    .execute();
  const others = rows.filter(({ isOtherLanguage }) => isOtherLanguage);
  return {
    languages: rows.filter((row) => !others.includes(row)),
    otherLanguages: others.reduce((total, { count }) => total + count, 0),
  };
}
