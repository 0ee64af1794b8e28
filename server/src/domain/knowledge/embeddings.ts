import type { EmbeddingModel } from '../../adapters/embedding/embedding-model.ts';
import { remembering } from '../../assistant/remembering.ts';
import type { Embed } from '../../assistant/verdict.ts';
import type { Db } from '../../db/schema.ts';
import { storedVectors } from './vector-store.ts';

/** The embedding model as the assistant uses it. Both are undefined until it has loaded. */
export class Embeddings {
  private readonly stored: Embed;
  private readonly remembered: Embed;

  constructor(
    db: Db,
    private readonly model: Pick<EmbeddingModel, 'id' | 'embed' | 'mode'>,
  ) {
    this.stored = storedVectors(db, model);
    this.remembered = remembering((texts) => model.embed(texts));
  }

  /** The vectors of hosts' texts are kept in the database. */
  get ofEntries(): Embed | undefined {
    return this.model.mode === 'semantic' ? this.stored : undefined;
  }

  /** Those of guests' words are kept in memory only. */
  get ofMessages(): Embed | undefined {
    return this.model.mode === 'semantic' ? this.remembered : undefined;
  }
}
