import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { EmbeddingModel } from '../../adapters/embedding/embedding-model.ts';
import { Assistant } from '../../assistant/assistant.ts';
import { groupByMeaning } from '../../assistant/grouping.ts';
import { topics } from '../../assistant/lexicon.ts';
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
import { factsOf } from '../essentials/facts.ts';
import { readFaqs } from '../faqs/faq-store.ts';
import { wordingsOf } from '../faqs/translations.ts';
import { type Audience, isFor, type Knowledge, withFacts } from './audience.ts';
import { essentialEntries } from './essential-entries.ts';
import { storedVectors } from './vector-store.ts';

type Property = Pick<Row<'properties'>, 'id' | 'faqVersion' | 'facts' | 'factsVersion'>;
type Scope = 'all' | 'faqs';

/** One version of a property's knowledge, read with the model or without. */
interface Edition {
  version: number;
  items: Promise<ReadEntry<Knowledge>[]>;
  assistants: Map<string, Assistant<Knowledge>>;
}

/** How long anyone waits for a long list to be embedded. After that, keywords answer meanwhile. */
const PATIENCE_MS = 4000;
/** Wordings kept read, over all properties. The least recently asked property is dropped first. */
const MAX_WORDINGS = 12_000;
const COVERS = 0.4;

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
  private readonly editions = new LRUCache<string, Edition>({ maxSize: MAX_WORDINGS });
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
    await this.assistantFor(property, { clearance: 'guest', doorCode: undefined });
  }

  /** Knowledge is filtered here, before any search, so no wording can draw out a hidden entry. */
  async assistantFor(
    property: Property,
    audience: Audience,
    scope: Scope = 'all',
  ): Promise<Assistant<Knowledge>> {
    const { assistants, items, withModel } = await this.bestEdition(property);
    const key = `${audience.clearance} ${Boolean(audience.doorCode)} ${scope}`;
    const assistant =
      assistants.get(key) ??
      new Assistant(
        items.filter(
          ({ entry }) => isFor(entry, audience) && (scope === 'all' || !entry.essential),
        ),
        withModel ? this.embedMessages : undefined,
      );
    assistants.set(key, assistant);
    return assistant;
  }

  /** Those of the topics that no entry speaks of. */
  async uncovered<Topic extends string>(
    property: Property,
    wanted: readonly Topic[],
  ): Promise<Topic[]> {
    const audience = { clearance: 'stay', doorCode: factsOf(property).doorCode?.value } as const;
    const items = (await this.bestEdition(property)).items.filter(({ entry }) =>
      isFor(entry, audience),
    );
    return wanted.filter((topic) =>
      items.every(({ reading }) => topics.share(reading.sentenceTopics, [topic]) < COVERS),
    );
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

  private async bestEdition(property: Property) {
    const load = async (withModel: boolean) => {
      const { items, assistants } = this.edition(property, withModel);
      return { items: await items, assistants, withModel };
    };
    const semantic =
      this.model.mode === 'semantic' && (await withinPatience(load(true).catch(this.onError)));
    return semantic || load(false);
  }

  private edition(property: Property, withModel: boolean): Edition {
    const key = `${property.id} ${withModel}`;
    // Neither ever falls, so their sum rises with any change.
    const version = property.faqVersion + property.factsVersion;
    const earlier = this.editions.get(key);
    if (earlier && earlier.version >= version) return earlier;
    const items = this.read(property, earlier, withModel ? this.embedEntries : undefined);
    const edition = { version, items, assistants: new Map() };
    this.editions.set(key, edition, { size: 1 });
    items.then(
      ({ length }) => {
        // Its weight is known only now, and the cache takes a new one only with a new value.
        const size = Math.min(length + 10, MAX_WORDINGS);
        if (this.editions.peek(key) === edition) this.editions.set(key, { ...edition }, { size });
      },
      () => this.editions.delete(key),
    );
    return edition;
  }

  /** Reads only the FAQs whose text differs from the earlier edition's. */
  private async read(property: Property, earlier: Edition | undefined, embed: Embed | undefined) {
    const before = (await earlier?.items.catch(() => [])) ?? [];
    const known = new Map(before.map(({ reading }) => [reading.text, reading]));
    const items: ReadEntry<Knowledge>[] = [];
    const entries = [...(await readFaqs(this.db, property.id)), ...essentialEntries(property)];
    for (const entry of withFacts(entries, property)) {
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
