import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Embed } from '../../assistant/model.ts';
import type { ReadEntry } from '../../assistant/ranking.ts';
import { type EntryReading, embedEntries, readEntry, textOf } from '../../assistant/reading.ts';
import { batches } from '../../db/batches.ts';
import type { Knowledge } from './entries.ts';
import { wordingsOf } from './faq-translations.ts';

/** Wordings read or embedded in one go. A long list must not hold up other requests. */
const AT_ONCE = 16;

/** One version of a property's knowledge, read, and in time embedded. */
export class Snapshot {
  readonly items: Promise<ReadEntry<Knowledge>[]>;
  isEmbedded = false;
  private isReplaced = false;
  private embedding: Promise<void> | undefined;

  /** Only the wordings that `earlier` lacks are read, and its embedding is taken over. */
  constructor(
    readonly version: number,
    entries: Promise<Knowledge[]>,
    earlier: Snapshot | undefined,
  ) {
    if (earlier) earlier.isReplaced = true;
    this.items = Promise.all([entries, earlier?.items.catch(() => [])]).then(([now, before]) =>
      read(now, before ?? []),
    );
  }

  /** Resolves when all is embedded, a later version takes over, or the model fails; after that a call resumes. */
  embed(embed: Embed): Promise<void> {
    this.embedding ??= this.embedRest(embed).finally(() => {
      if (!this.isEmbedded) this.embedding = undefined;
    });
    return this.embedding;
  }

  private async embedRest(embed: Embed): Promise<void> {
    const readings = (await this.items).map(({ reading }) => reading);
    for (const batch of batches(readings, AT_ONCE)) {
      const isBare = ({ vectors }: EntryReading) => !vectors;
      if (!batch.some(isBare)) continue;
      if (this.isReplaced) return;
      await embedEntries(batch.filter(isBare), embed);
      if (batch.some(isBare)) return;
      await nextTurn();
    }
    this.isEmbedded = true;
  }
}

async function read(entries: Knowledge[], before: ReadEntry<Knowledge>[]) {
  const known = new Map(before.map(({ reading }) => [textOf(reading), reading]));
  const items: ReadEntry<Knowledge>[] = [];
  for (const entry of entries) {
    for (const wording of wordingsOf(entry)) {
      const reading = known.get(textOf(wording)) ?? readEntry(wording);
      if (items.push({ entry, reading }) % AT_ONCE === 0) await nextTurn();
    }
  }
  return items;
}
