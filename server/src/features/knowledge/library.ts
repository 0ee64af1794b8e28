import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { Faq } from '@porchlight/shared/contract';
import { maySee, type Visibility } from '@porchlight/shared/rules/visibility';
import { LRUCache } from 'lru-cache';
import type { EmbeddingModel } from '../../adapters/embedding/embedding-model.ts';
import { Assistant } from '../../assistant/assistant.ts';
import { groupByMeaning } from '../../assistant/grouping.ts';
import type { ReadEntry } from '../../assistant/ranking.ts';
import {
  type EntryReading,
  type MessageReading,
  readEntry,
  readMessage,
  textOf,
} from '../../assistant/reading.ts';
import { type Relevance, relevance } from '../../assistant/relevance.ts';
import { remembering } from '../../assistant/remembering.ts';
import type { Embed, Entry } from '../../assistant/verdict.ts';
import type { Db, Row } from '../../db/schema.ts';
import { readFaqs } from '../faqs/faq-store.ts';
import { wordingsOf } from '../faqs/translations.ts';
import { storedVectors } from './vector-store.ts';

type Property = Pick<Row<'properties'>, 'id' | 'faqVersion'>;

/** One version of a property's FAQs, read with the model or without. */
interface Edition {
  version: number;
  items: Promise<ReadEntry<Faq>[]>;
  assistants: Map<Visibility, Assistant<Faq>>;
}

/** How long anyone waits for a long list to be embedded. After that, keywords answer meanwhile. */
const PATIENCE_MS = 4000;
const MAX_EDITIONS = 200;

async function withinPatience<T>(work: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, sleep(PATIENCE_MS, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}

/** Keeps each property's knowledge read and ready, and hands out only what a caller may see. */
export class Library {
  private readonly editions = new LRUCache<string, Edition>({ max: MAX_EDITIONS });
  private readonly offers = new LRUCache<string, EntryReading>({ max: 1000 });
  private readonly embedEntries: Embed;
  /** Guests' words are remembered in memory only. */
  private readonly embedMessages: Embed;

  constructor(
    private readonly db: Db,
    private readonly model: Pick<EmbeddingModel, 'id' | 'embed' | 'mode'>,
    private readonly onError: (error: unknown) => void,
  ) {
    this.embedEntries = storedVectors(db, model);
    this.embedMessages = remembering((texts) => model.embed(texts));
  }

  /** Reads a changed list ahead of the first question about it. */
  async prepare(property: Property): Promise<void> {
    await this.assistantFor(property, 'guest');
  }

  /** Knowledge is filtered here, before any search, so no wording can draw out a hidden entry. */
  async assistantFor(property: Property, clearance: Visibility): Promise<Assistant<Faq>> {
    const semantic =
      this.model.mode === 'semantic' &&
      (await withinPatience(this.assemble(property, clearance, true).catch(this.onError)));
    return semantic || this.assemble(property, clearance, false);
  }

  /** What the assistant makes of a guest's words, with the model if it is loaded. */
  reading(text: string): Promise<MessageReading> {
    return readMessage(text, undefined, this.embedIfLoaded);
  }

  /** The indices of the texts that ask the same thing. */
  groups(texts: string[]): Promise<number[][]> {
    return groupByMeaning(texts, this.embedIfLoaded);
  }

  /** How well each offer, such as a tour, meets a wish. */
  async relevances(wish: string, offers: readonly Entry[]): Promise<Relevance[]> {
    const withModel = this.model.mode === 'semantic';
    const wanted = await this.reading(wish);
    const results: Relevance[] = [];
    for (const offer of offers) {
      const key = `${withModel} ${textOf(offer)}`;
      const reading =
        this.offers.get(key) ?? (await readEntry(offer, withModel ? this.embedEntries : undefined));
      this.offers.set(key, reading);
      results.push(relevance(wanted, reading));
    }
    return results;
  }

  private get embedIfLoaded(): Embed | undefined {
    return this.model.mode === 'semantic' ? this.embedMessages : undefined;
  }

  private async assemble(property: Property, clearance: Visibility, withModel: boolean) {
    const { items, assistants } = this.edition(property, withModel);
    const all = await items;
    const assistant =
      assistants.get(clearance) ??
      new Assistant(
        all.filter(({ entry }) => maySee(clearance, entry.visibility)),
        withModel ? this.embedMessages : undefined,
      );
    assistants.set(clearance, assistant);
    return assistant;
  }

  private edition({ id, faqVersion }: Property, withModel: boolean): Edition {
    const key = `${id} ${withModel}`;
    const earlier = this.editions.get(key);
    if (earlier && earlier.version >= faqVersion) return earlier;
    const items = this.read(id, earlier, withModel ? this.embedEntries : undefined);
    const edition = { version: faqVersion, items, assistants: new Map() };
    this.editions.set(key, edition);
    items.catch(() => this.editions.delete(key));
    return edition;
  }

  /** Reads only the FAQs whose text differs from the earlier edition's. */
  private async read(propertyId: string, earlier: Edition | undefined, embed: Embed | undefined) {
    const before = (await earlier?.items.catch(() => [])) ?? [];
    const known = new Map(before.map(({ reading }) => [reading.text, reading]));
    const items: ReadEntry<Faq>[] = [];
    for (const entry of await readFaqs(this.db, propertyId)) {
      for (const wording of wordingsOf(entry)) {
        const reading = known.get(textOf(wording));
        // A long list must not hold up other requests.
        if (!reading) await breathe();
        items.push({ entry, reading: reading ?? (await readEntry(wording, embed)) });
      }
    }
    return items;
  }
}
