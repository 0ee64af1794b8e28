import type { EngineName, TranslationSettings } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { batches } from '../../db/batches.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import type { Listener, Tx } from '../base/changes.ts';
import { findProperty } from '../properties/properties.ts';
import { factSources, hashOf, keyOf, noteSources, type Source } from './sources.ts';
import { sourcesAt } from './sources-at.ts';

export interface Written {
  source: Source;
  language: Language;
  /** A machine's null marks a failure. The host's drops their translation. */
  parts: string[] | null;
}

export async function translationSettings(
  db: Db,
  ownerId: string,
): Promise<TranslationSettings & { version: number }> {
  const row = await db
    .selectFrom('translationSettings')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .executeTakeFirst();
  return {
    languages: fromJson(row?.languages ?? null) ?? [...LANGUAGES],
    includesStay: row?.includesStay === 1,
    version: row?.version ?? 0,
  };
}

/** Also raises the version, by which a guest's device knows that its guide is out of date. */
export async function saveTranslationSettings(
  db: Db,
  ownerId: string,
  { languages, includesStay }: Partial<TranslationSettings>,
): Promise<void> {
  const changes = {
    languages: languages && toJson(LANGUAGES.filter((it) => languages.includes(it))),
    includesStay: toFlag(includesStay),
  };
  await db
    .insertInto('translationSettings')
    .values({ ownerId, version: 1, ...changes })
    .onConflict((conflict) =>
      conflict
        .column('ownerId')
        .doUpdateSet((eb) => ({ ...changes, version: eb('translationSettings.version', '+', 1) })),
    )
    .execute();
}

async function writeRows(db: Db, ownerId: string, rows: Row<'translations'>[]): Promise<void> {
  // First, since that row is what two writers wait on.
  await saveTranslationSettings(db, ownerId, {});
  const distinct = new Map(
    rows.map((row) => [`${row.sourceKey} ${row.language} ${row.isMachine}`, row]),
  );
  for (const batch of batches([...distinct.values()])) {
    await db
      .insertInto('translations')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['sourceKey', 'language', 'isMachine']).doUpdateSet((eb) => ({
          sourceHash: eb.ref('excluded.sourceHash'),
          parts: eb.ref('excluded.parts'),
          engine: eb.ref('excluded.engine'),
        })),
      )
      .execute();
  }
}

/** `machine` is one that a person used. What the host writes for an FAQ is saved with the FAQ instead. */
export async function storeTranslations(
  tx: Tx,
  ownerId: string,
  by: 'host' | 'machine' | EngineName,
  written: Written[],
): Promise<void> {
  const isDropped = ({ parts }: Written) => by === 'host' && !parts;
  const rows = written
    .filter((it) => !isDropped(it))
    .map(
      ({ source, language, parts }): Row<'translations'> => ({
        sourceKey: keyOf(source),
        language,
        isMachine: by === 'host' ? 0 : 1,
        ownerId,
        subjectId: source.subjectId,
        sourceHash: hashOf(source),
        parts: parts && toJson(parts),
        engine: by === 'host' || by === 'machine' ? null : by,
      }),
    );
  await writeRows(tx, ownerId, rows);
  for (const { source, language } of written.filter(isDropped)) {
    await tx
      .deleteFrom('translations')
      .where((eb) => eb.and({ sourceKey: keyOf(source), language, isMachine: 0 }))
      .execute();
  }
}

/** What an engine made of the same words elsewhere in the account, by their hash. */
export async function madeBefore(db: Db, ownerId: string, sources: Source[], language: Language) {
  const rows = await db
    .selectFrom('translations')
    .select(['sourceHash', 'parts'])
    .where((eb) => eb.and({ ownerId, language }))
    .where('sourceHash', 'in', sources.map(hashOf))
    .where('engine', 'is not', null)
    .where('parts', 'is not', null)
    .execute();
  return new Map(rows.map(({ sourceHash, parts }) => [sourceHash, fromJson(parts)]));
}

export async function forgetFailures(db: Db, sources: Source[]): Promise<void> {
  for (const keys of batches(sources.map(keyOf)))
    await db
      .deleteFrom('translations')
      .where('sourceKey', 'in', keys)
      .where('parts', 'is', null)
      .execute();
}

/** Gives a copy of a property the translations of the facts and notes that were copied. */
export async function copyTranslations(tx: Tx, originalId: string, copyId: string): Promise<void> {
  const copy = await findProperty(tx, copyId);
  const rows: Row<'translations'>[] = [];
  for (const source of [...factSources(copy), ...noteSources(copy)]) {
    const sourceKey = keyOf({ ...source, subjectId: originalId });
    const stored = tx
      .selectFrom('translations')
      .selectAll()
      .where((eb) => eb.and({ sourceKey, sourceHash: hashOf(source) }));
    for (const row of await stored.execute())
      rows.push({ ...row, sourceKey: keyOf(source), subjectId: copyId });
  }
  await writeRows(tx, copy.ownerId, rows);
}

/** A code that stands in a translation alone does not narrow its text, so that translation goes stale. */
export const retireTranslationsWithCode: Listener<'code.stored'> = async (
  tx,
  { propertyId, code },
) => {
  const codes = new KnownCodes([code]);
  const holdsCode = (parts: string[] = []) => parts.some((text) => codes.find(text).length > 0);
  const sources = await sourcesAt(tx, await findProperty(tx, propertyId));
  const open = sources.filter(
    ({ visibility, parts }) => visibility !== 'stay' && !holdsCode(parts),
  );
  for (const keys of batches(open.map(keyOf))) {
    const rows = await tx
      .selectFrom('translations')
      .selectAll()
      .where('sourceKey', 'in', keys)
      .execute();
    const exposed = rows.filter(({ parts }) => holdsCode(fromJson(parts)));
    for (const row of exposed) await writeRows(tx, row.ownerId, [{ ...row, sourceHash: '' }]);
  }
};

export async function deleteOrphanedTranslations(db: Db): Promise<void> {
  const subjects = ['faqs', 'notices', 'extras', 'tours', 'properties'] as const;
  await db
    .deleteFrom('translations')
    .where(({ and, not, exists, selectFrom }) =>
      and(
        subjects.map((table) =>
          not(exists(selectFrom(table).select('id').whereRef('id', '=', 'subjectId'))),
        ),
      ),
    )
    .execute();
}
