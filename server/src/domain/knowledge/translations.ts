import type { TranslationState } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LRUCache } from 'lru-cache';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import { batches } from '../../db/batches.ts';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { hashOf, keyOf, ownTranslation, type Source } from './sources.ts';

export interface Translation {
  state: TranslationState;
  /** With `stale`, those of the earlier source. */
  parts: string[] | undefined;
  hasStaleCorrection: boolean;
  /** The engine that failed at these very words, if one did. */
  failedBy: Row<'translations'>['engine'];
}

/** Looks up what is stored for one of the sources that it was read for. */
export type Translations = (source: Source, language: Language) => Translation;

export const isLive = ({ state }: Translation): boolean => state === 'host' || state === 'machine';

/** The host's translation stands before a machine's. Once it is stale, a machine's stands in for it. */
export async function readTranslations(
  db: Db,
  sources: Source[],
  languages: readonly Language[],
): Promise<Translations> {
  const rows = new Map<string, Row<'translations'>>();
  for (const keys of batches([...new Set(sources.map(keyOf))])) {
    const stored = db.selectFrom('translations').selectAll().where('sourceKey', 'in', keys);
    for (const row of await stored.where('language', 'in', languages).execute())
      rows.set(`${row.sourceKey} ${row.language} ${row.isMachine}`, row);
  }
  return (source, language) => {
    const stored = (isMachine: 0 | 1) => {
      const row = rows.get(`${keyOf(source)} ${language} ${isMachine}`);
      return (
        row && {
          engine: row.engine,
          parts: fromJson(row.parts),
          isStale: row.sourceHash !== hashOf(source),
        }
      );
    };
    const [host, machine] = [ownTranslation(source, language) ?? stored(0), stored(1)];
    const marks = {
      hasStaleCorrection: Boolean(host?.isStale),
      failedBy: machine && !machine.isStale && !machine.parts ? machine.engine : null,
    };
    if (host && !host.isStale) return { ...marks, state: 'host', parts: host.parts };
    if (machine?.parts && !machine.isStale)
      return { ...marks, state: 'machine', parts: machine.parts };
    const parts = host?.parts ?? machine?.parts;
    return { ...marks, state: parts ? 'stale' : 'missing', parts };
  };
}

const detected = new LRUCache<string, { language: Language | undefined }>({ max: 50_000 });

/** A host may write in another language than their property names. Undefined if it is none of ours. */
export function languageOf(source: Source, usual: Language): Language | undefined {
  const key = `${usual} ${hashOf(source)}`;
  const known = detected.get(key) ?? {
    language: detectLanguage(tokenize(source.parts.join('\n')), usual),
  };
  detected.set(key, known);
  return known.language;
}
