import type { EmbeddingModel } from '../../adapters/embedding/embedding-model.ts';
import { withMemory } from '../../assistant/remembering.ts';
import type { Embed, Model } from '../../assistant/verdict.ts';
import { batches } from '../../db/batches.ts';
import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';

/** Small, so that a guest's question never waits long behind a host's import. */
const EMBED_BATCH = 32;
/** An FAQ whose vector is dropped is simply embedded again. */
const VECTORS_KEPT = 180 * DAY;

const toBytes = (vector: Float32Array) =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
/** Copies, since a driver's buffer need not be aligned for floats. */
const toVector = (bytes: Uint8Array) => new Float32Array(Uint8Array.from(bytes).buffer);

/** Embeds a text once for all instances and restarts, keeping its vector by text and model. */
function storedVectors(db: Db, model: Pick<EmbeddingModel, 'id' | 'embed'>): Embed {
  return async (texts) => {
    const wanted = texts.map((text) => ({ text, textHash: digest(text) }));
    const vectors = new Map<string, Float32Array>();
    for (const batch of batches(wanted)) {
      const hashes = batch.map(({ textHash }) => textHash);
      const rows = await db
        .selectFrom('vectors')
        .select(['textHash', 'data'])
        .where('model', '=', model.id)
        .where('textHash', 'in', hashes)
        .execute();
      for (const { textHash, data } of rows) vectors.set(textHash, toVector(data));
    }

    const missing = wanted.filter(({ textHash }) => !vectors.has(textHash));
    for (const batch of batches(missing, EMBED_BATCH)) {
      const fresh = await model.embed(batch.map(({ text }) => text));
      const rows = batch.map(({ textHash }, at) => {
        const vector = fresh[at] as Float32Array;
        vectors.set(textHash, vector);
        return { model: model.id, textHash, data: toBytes(vector), createdAt: now() };
      });
      await db
        .insertInto('vectors')
        // In one order everywhere, so that two writers cannot deadlock.
        .values(rows.sort((a, b) => a.textHash.localeCompare(b.textHash)))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    return wanted.map(({ textHash }) => vectors.get(textHash) as Float32Array);
  };
}

export async function deleteOldVectors(db: Db): Promise<void> {
  await db.deleteFrom('vectors').where('createdAt', '<', fromNow(-VECTORS_KEPT)).execute();
}

/** The embedding model as the assistant uses it. Each part is undefined until it has loaded. */
export class Embeddings {
  private readonly stored: Embed;
  private readonly remembered: Model;

  constructor(
    db: Db,
    private readonly model: Pick<EmbeddingModel, 'id' | 'embed' | 'readNeeds' | 'mode'>,
  ) {
    this.stored = storedVectors(db, model);
    this.remembered = withMemory(model);
  }

  /** The vectors of hosts' texts are kept in the database. */
  get ofEntries(): Embed | undefined {
    return this.model.mode === 'semantic' ? this.stored : undefined;
  }

  /** Those of guests' words are kept in memory only. */
  get ofMessages(): Embed | undefined {
    return this.networks?.embed;
  }

  get networks(): Model | undefined {
    return this.model.mode === 'semantic' ? this.remembered : undefined;
  }
}
