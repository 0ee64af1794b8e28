import { setTimeout as sleep } from 'node:timers/promises';
import type { Starter } from '@porchlight/shared/rules/needs';
import { LRUCache } from 'lru-cache';
import { Assistant } from '../../assistant/assistant.ts';
import { startersAmong } from '../../assistant/intents.ts';
import type { Embed } from '../../assistant/model.ts';
import { sealedReading } from '../../assistant/reading.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Log } from '../base/log.ts';
import { amenitiesAt, detailEntries, fullestOf } from './detail-entries.ts';
import {
  faqEntry,
  type GuestReader,
  isFor,
  isWithheld,
  type Knowledge,
  withFacts,
} from './entries.ts';
import { essentialEntries } from './essential-entries.ts';
import { readFaqs } from './faq-store.ts';
import { Snapshot } from './snapshot.ts';

type Property = Pick<Row<'properties'>, 'id' | 'faqVersion' | 'facts' | 'details' | 'factsVersion'>;

interface Cached {
  snapshot: Snapshot;
  assistants: Map<string, Assistant<Knowledge>>;
}

/** How long each waits for a long list to be embedded. After that, keywords answer meanwhile. */
const WAIT_MS = { guest: 1000, host: 1500 };
/** Wordings kept read, over all properties. The least recently asked property is dropped first. */
const MAX_WORDINGS = 32_000;
/** What a property weighs beside its wordings. */
const PROPERTY_WEIGHT = 10;

/** Neither ever falls, so their sum rises with any change. */
const versionOf = (property: Property) => property.faqVersion + property.factsVersion;
const audienceOf = (reader: GuestReader) => `${reader.clearance} ${Boolean(reader.doorCode)}`;

/** Keeps each property's knowledge read and ready, and hands out only what a reader may see. */
export class KnowledgeCache {
  private readonly cached = new LRUCache<string, Cached>({ maxSize: MAX_WORDINGS });
  private readonly starters = new LRUCache<string, Starter[]>({ max: 5000 });

  constructor(
    private readonly db: Db,
    private readonly embed: Embed,
    private readonly log: Log,
  ) {}

  /** Reads a changed list ahead of the first question about it. */
  async warm(property: Property): Promise<void> {
    await this.waitForVectors(this.load(property).snapshot, WAIT_MS.host);
  }

  /** Reads and embeds one property after another, the most recently asked first, while there is room. */
  async warmAll(signal: AbortSignal): Promise<void> {
    const properties = await this.db
      .selectFrom('properties')
      .leftJoin('threads', 'threads.propertyId', 'properties.id')
      .select(['properties.id', 'faqVersion', 'facts', 'details', 'factsVersion'])
      .groupBy('properties.id')
      .orderBy(
        ({ fn }) => fn.max('threads.lastMessageAt'),
        (order) => order.desc().nullsLast(),
      )
      .execute();
    for (const property of properties) {
      const isFull = this.cached.calculatedSize > 0.9 * MAX_WORDINGS;
      if (signal.aborted || (isFull && !this.cached.has(property.id))) return;
      await this.load(property).snapshot.embed(this.embed);
    }
  }

  /**
   * Knowledge is filtered here, before any search, so no wording can draw out a hidden entry. Of one
   * that is withheld, the search knows the question alone: enough to say that there is an answer.
   */
  async assistantFor(property: Property, reader: GuestReader): Promise<Assistant<Knowledge>> {
    const { snapshot, assistants } = this.load(property);
    const [items] = await Promise.all([
      snapshot.items,
      this.waitForVectors(snapshot, WAIT_MS.guest),
    ]);
    const key = `${audienceOf(reader)} ${snapshot.isEmbedded}`;
    const known = assistants.get(key);
    if (known) return known;
    const open = items.filter(({ entry }) => isFor(entry, reader, 'chat'));
    const withheld = items
      .filter(({ entry }) => isWithheld(entry, reader, property))
      .map(({ entry, reading }) => ({ entry, reading: sealedReading(reading) }));
    const sealed = new Set(withheld.map(({ entry }) => entry));
    const details = withFacts(detailEntries(property), property).filter((it) =>
      isFor(it, reader, 'chat'),
    );
    const assistant = new Assistant([...open, ...withheld], {
      sealed,
      details: fullestOf(details),
    });
    assistants.set(key, assistant);
    return assistant;
  }

  /** The starter chips that this reader's knowledge answers. A chat's opening does not wait for the model. */
  async startersFor(property: Property, reader: GuestReader): Promise<Starter[]> {
    const key = `${property.id} ${versionOf(property)} ${audienceOf(reader)}`;
    const starters =
      this.starters.get(key) ??
      startersAmong((await this.entriesOf(property)).filter((it) => isFor(it, reader, 'chat')));
    this.starters.set(key, starters);
    return amenitiesAt(property).length > 0 ? [...starters, 'amenities'] : starters;
  }

  private async entriesOf(property: Property): Promise<Knowledge[]> {
    const faqs = (await readFaqs(this.db, property.id)).map((faq) => faqEntry(faq, property));
    return withFacts([...faqs, ...essentialEntries(property)], property);
  }

  private async waitForVectors(snapshot: Snapshot, ms: number): Promise<void> {
    if (snapshot.isEmbedded) return;
    const logFailure = (err: unknown) => this.log.error({ err }, 'FAQs were not embedded');
    const embedded = snapshot.embed(this.embed).catch(logFailure);
    await Promise.race([embedded, sleep(ms, undefined, { ref: false })]);
  }

  private load(property: Property): Cached {
    const version = versionOf(property);
    const earlier = this.cached.get(property.id);
    if (earlier && earlier.snapshot.version >= version) return earlier;
    const snapshot = new Snapshot(version, this.entriesOf(property), earlier?.snapshot);
    const cached = { snapshot, assistants: new Map() };
    this.cached.set(property.id, cached, { size: PROPERTY_WEIGHT });
    const isCurrent = () => this.cached.peek(property.id) === cached;
    snapshot.items.then(
      ({ length }) => {
        // Its weight is known only now, and the cache takes a new one only with a new value.
        const size = Math.min(length + PROPERTY_WEIGHT, MAX_WORDINGS);
        if (isCurrent()) this.cached.set(property.id, { ...cached }, { size });
      },
      () => isCurrent() && this.cached.delete(property.id),
    );
    return cached;
  }
}
