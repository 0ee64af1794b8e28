import type { Language } from '@porchlight/shared/i18n/languages';
import { DeliveryError } from '../../adapters/delivery-error.ts';
import { EngineError } from '../../adapters/translation/engine.ts';
import type { Db, Row } from '../../db/schema.ts';
import { MINUTE } from '../../db/time.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { type MeteredEngine, OverCap } from '../../domain/base/metered-engine.ts';
import { mayBeTranslated } from '../../domain/knowledge/gate.ts';
import { Masker } from '../../domain/knowledge/masker.ts';
import { hashOf, type Source, wordingOf } from '../../domain/knowledge/sources.ts';
import { sourcesAt } from '../../domain/knowledge/sources-at.ts';
import {
  madeBefore,
  storeTranslations,
  translationSettings,
} from '../../domain/knowledge/translation-store.ts';
import { isLive, languageOf, readTranslations } from '../../domain/knowledge/translations.ts';
import type { Uses } from '../services.ts';

type Home = Pick<Row<'properties'>, 'id' | 'ownerId'>;

/** One call to the engine. */
interface Batch {
  from: Language | undefined;
  into: Language;
  sources: Source[];
}

/** All of the jobs pause together while the engine fails. */
export const ENGINE = 'translation-engine';
const BATCH_CHARACTERS = 1500;
/** Then the job queues its rest, so that it holds up neither another home nor a shutdown. */
const TURN_MS = 5000;
const QUOTA_PAUSE_MS = 10 * MINUTE;

const lengthOf = (sources: Source[]) => sources.flatMap(({ parts }) => parts).join('').length;

/** A job with an `id` is not queued twice. A save's has none, since the one under way may have missed it. */
export const queueHome = (db: Db, { id: propertyId, ownerId }: Home, id?: string): Promise<void> =>
  enqueue(db, 'translate-home', { propertyId }, { id, userId: ownerId, destination: ENGINE });

export async function translateSaved(
  tx: Db,
  { propertyId }: { propertyId: string },
): Promise<void> {
  const home = await tx
    .selectFrom('properties')
    .select(['id', 'ownerId'])
    .where('id', '=', propertyId)
    .executeTakeFirst();
  if (home) await queueHome(tx, home);
}

/** Takes up what a cap or an outage has left, and what was written before there was an engine. */
export async function queueAllHomes(db: Db): Promise<void> {
  for (const home of await db.selectFrom('properties').select(['id', 'ownerId']).execute())
    await queueHome(db, home, `translate-home ${home.id}`);
}

/** What is missing, the shortest first: a text that is too long for the engine then holds up no other. */
async function missingAt(db: Db, engine: MeteredEngine, home: Row<'properties'>) {
  const settings = await translationSettings(db, home.ownerId);
  const sources = settings.languages.length > 0 ? await sourcesAt(db, home) : [];
  const translations = await readTranslations(db, sources, settings.languages);
  return sources
    .map((source) => {
      const from = languageOf(source, home.language);
      const targets = settings.languages.filter((into) => {
        const translation = translations(source, into);
        return into !== from && !isLive(translation) && translation.failedBy !== engine.name;
      });
      return { source, from, targets, settings };
    })
    .filter(({ targets }) => targets.length > 0)
    .sort((a, b) => lengthOf([a.source]) - lengthOf([b.source]));
}

function inBatches(missing: Awaited<ReturnType<typeof missingAt>>, engine: MeteredEngine): Batch[] {
  const all: Batch[] = [];
  const open = new Map<string, Batch>();
  for (const { source, from, targets } of missing) {
    for (const into of targets) {
      const batch = open.get(`${from} ${into}`);
      // An engine detects one language for a whole batch, and a model takes its time over each text.
      const isJoinable =
        batch &&
        from &&
        engine.name !== 'model' &&
        lengthOf([...batch.sources, source]) <= BATCH_CHARACTERS;
      if (isJoinable) batch.sources.push(source);
      else {
        const next = { from, into, sources: [source] };
        open.set(`${from} ${into}`, next);
        all.push(next);
      }
    }
  }
  return all;
}

async function translateBatch(
  engine: MeteredEngine,
  masker: Masker,
  ownerId: string,
  batch: Batch,
): Promise<(string[] | undefined)[]> {
  const { from: source, into: target, sources } = batch;
  try {
    return await engine.translate(
      sources.map(({ parts }) => masker.mask(parts)),
      { ownerId, source, target, isBackground: true },
    );
  } catch (error) {
    if (!(error instanceof EngineError && error.reason === 'refused')) throw error;
    if (sources.length === 1) return [undefined];
    const results = [];
    for (const one of sources)
      results.push(
        ...(await translateBatch(engine, masker, ownerId, { ...batch, sources: [one] })),
      );
    return results;
  }
}

/** Has the engine translate what a home lacks. Words that it has translated for the account before are not sent again. */
export async function translateHome(
  { db, write, engine }: Uses<'db' | 'write' | 'engine'>,
  { propertyId }: Payloads['translate-home'],
): Promise<void> {
  const home = await db
    .selectFrom('properties')
    .selectAll()
    .where('id', '=', propertyId)
    .executeTakeFirst();
  const missing = engine && home ? await missingAt(db, engine, home) : [];
  if (!engine || !home || missing.length === 0) return;
  const { ownerId } = home;
  const masker = await Masker.of(db, ownerId);
  const allowed = missing.filter(({ source: { parts, visibility }, settings }) =>
    mayBeTranslated({ ...wordingOf(parts), visibility }, masker.codes, engine.name, settings),
  );

  const lacking = new Set<string>();
  const end = performance.now() + TURN_MS;
  for (const batch of inBatches(allowed, engine)) {
    const pair = `${batch.from} ${batch.into}`;
    if (lacking.has(pair)) continue;
    try {
      const known = await madeBefore(db, ownerId, batch.sources, batch.into);
      const sources = batch.sources.filter((source) => !known.has(hashOf(source)));
      const made = await translateBatch(engine, masker, ownerId, { ...batch, sources });
      const written = batch.sources.map((source) => ({
        source,
        language: batch.into,
        parts: known.get(hashOf(source)) ?? made[sources.indexOf(source)] ?? null,
      }));
      await write((tx) => storeTranslations(tx, ownerId, engine.name, written));
    } catch (error) {
      if (error instanceof OverCap) break;
      if (!(error instanceof EngineError)) throw error;
      if (error.reason !== 'pair')
        throw new DeliveryError(error.message, {
          retryAfterMs: error.reason === 'quota' ? QUOTA_PAUSE_MS : 0,
        });
      lacking.add(pair);
      continue;
    }
    if (performance.now() < end) continue;
    await queueHome(db, home);
    break;
  }
  if (allowed.length > 0)
    await write(async (tx) => tx.record({ type: 'translations.updated', propertyId }));
}
