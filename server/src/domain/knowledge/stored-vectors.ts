import type { LocalModels } from '../../adapters/models/local-models.ts';
import type { Embed, Passage } from '../../assistant/model.ts';
import { batches } from '../../db/batches.ts';
import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';

/** Small, since a guest's message waits for the run that is under way. */
const EMBED_BATCH = 5;
/** An FAQ whose vector is dropped is simply embedded again. */
const VECTORS_KEPT = 180 * DAY;

const toBytes = (vector: Float32Array) =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
/** Copies, since a driver's buffer need not be aligned for floats. */
const toVector = (bytes: Uint8Array) => new Float32Array(new Uint8Array(bytes).buffer);
const hashOf = ({ context, text }: Passage) => digest(`${context}\0${text}`);

async function readVectors(db: Db, model: string, hashes: string[]) {
  const vectors = new Map<string, Float32Array>();
  for (const batch of batches(hashes)) {
    const rows = await db
      .selectFrom('vectors')
      .select(['textHash', 'data'])
      .where('model', '=', model)
      .where('textHash', 'in', batch)
      .execute();
    for (const { textHash, data } of rows) vectors.set(textHash, toVector(data));
  }
  return vectors;
}

async function writeVectors(db: Db, model: string, vectors: Map<string, Float32Array>) {
  // In one order everywhere, so that two writers cannot deadlock.
  const rows = [...vectors]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([textHash, vector]) => ({ model, textHash, data: toBytes(vector), createdAt: now() }));
  for (const batch of batches(rows))
    await db
      .insertInto('vectors')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Embeds a host's text once for all instances and restarts. Guests' words are never stored this way. */
export function storedVectors(db: Db, models: LocalModels): Embed {
  return async (passages) => {
    if (!models.embedder.isReady) return undefined;
    const wanted = passages.map((passage) => [hashOf(passage), passage] as const);
    const hashes = wanted.map(([hash]) => hash);
    const known = await readVectors(db, models.id, hashes);

    const fresh = new Map<string, Float32Array>();
    const missing = [...new Map(wanted)].filter(([hash]) => !known.has(hash));
    for (const batch of batches(missing, EMBED_BATCH)) {
      const vectors = await models.embedWhenIdle(batch.map(([, passage]) => passage));
      if (!vectors) return undefined;
      for (const [at, [hash]] of batch.entries()) fresh.set(hash, vectors[at] as Float32Array);
    }
    await writeVectors(db, models.id, fresh);
    return hashes.map((hash) => known.get(hash) ?? (fresh.get(hash) as Float32Array));
  };
}

export async function deleteOldVectors(db: Db): Promise<void> {
  await db.deleteFrom('vectors').where('createdAt', '<', fromNow(-VECTORS_KEPT)).execute();
}
