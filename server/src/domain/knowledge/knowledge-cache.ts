import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Starter } from '@porchlight/shared/rules/needs';
import { LRUCache } from 'lru-cache';
import { Assistant } from '../../assistant/assistant.ts';
import { startersAmong } from '../../assistant/intents.ts';
import type { ReadEntry } from '../../assistant/ranking.ts';
import { readEntry, sealedReading, textOf } from '../../assistant/reading.ts';
import type { Embed } from '../../assistant/verdict.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Log } from '../base/log.ts';
import type { Embeddings } from './embeddings.ts';
import { type GuestReader, isFor, isWithheld, type Knowledge, withFacts } from './entries.ts';
import { essentialEntries } from './essential-entries.ts';
import { readFaqs } from './faq-store.ts';
import { wordingsOf } from './translations.ts';

type Property = Pick<Row<'properties'>, 'id' | 'faqVersion' | 'facts' | 'factsVersion'>;

/** One version of a property's knowledge, read with the model or without. */
interface Snapshot {
  version: number;
  items: Promise<ReadEntry<Knowledge>[]>;
  assistants: Map<string, Assistant<Knowledge>>;
}

/** How long anyone waits for a long list to be embedded. After that, keywords answer meanwhile. */
const EMBEDDING_TIMEOUT_MS = 4000;
/** Wordings kept read, over all properties. The least recently asked property is dropped first. */
const MAX_WORDINGS = 12_000;

/** Neither ever falls, so their sum rises with any change. */
const versionOf = (property: Property) => property.faqVersion + property.factsVersion;
const audienceOf = (reader: GuestReader) => `${reader.clearance} ${Boolean(reader.doorCode)}`;

/** Keeps each property's knowledge read and ready, and hands out only what a reader may see. */
export class KnowledgeCache {
  private readonly snapshots = new LRUCache<string, Snapshot>({ maxSize: MAX_WORDINGS });
  private readonly starters = new LRUCache<string, Starter[]>({ max: 5000 });

  constructor(
    private readonly db: Db,
    private readonly embeddings: Embeddings,
    private readonly log: Log,
  ) {}

  /** Reads a changed list ahead of the first question about it. */
  async warm(property: Property): Promise<void> {
    await this.assistantFor(property, { clearance: 'guest', doorCode: undefined });
  }

  /**
   * Knowledge is filtered here, before any search, so no wording can draw out a hidden entry. Of one
   * that is withheld, the search knows the question alone: enough to say that there is an answer.
   */
  async assistantFor(property: Property, reader: GuestReader): Promise<Assistant<Knowledge>> {
    const { assistants, items, withModel } = await this.load(property);
    const known = assistants.get(audienceOf(reader));
    if (known) return known;
    const open = items.filter(({ entry }) => isFor(entry, reader, 'chat'));
    const withheld = items
      .filter(({ entry }) => isWithheld(entry, reader, property))
      .map(({ entry, reading }) => ({ entry, reading: sealedReading(reading) }));
    const assistant = new Assistant(
      [...open, ...withheld],
      withModel ? this.embeddings.networks : undefined,
      { sealed: new Set(withheld.map(({ entry }) => entry)) },
    );
    assistants.set(audienceOf(reader), assistant);
    return assistant;
  }

  /** The starter chips that this reader's knowledge answers. A chat's opening does not wait for the model. */
  async startersFor(property: Property, reader: GuestReader): Promise<Starter[]> {
    const key = `${property.id} ${versionOf(property)} ${audienceOf(reader)}`;
    const starters =
      this.starters.get(key) ??
      startersAmong((await this.entriesOf(property)).filter((it) => isFor(it, reader, 'chat')));
    this.starters.set(key, starters);
    return starters;
  }

  private async entriesOf(property: Property): Promise<Knowledge[]> {
    const faqs = await readFaqs(this.db, property.id);
    return withFacts([...faqs, ...essentialEntries(property)], property);
  }

  private async load(property: Property) {
    const load = async (embed?: Embed) => {
      const { items, assistants } = this.snapshot(property, embed);
      return { items: await items, assistants, withModel: Boolean(embed) };
    };
    const logFailure = (err: unknown) => this.log.error({ err }, 'FAQs were not embedded');
    const embed = this.embeddings.ofEntries;
    const timeout = () => sleep(EMBEDDING_TIMEOUT_MS, undefined, { ref: false });
    return (embed && (await Promise.race([load(embed).catch(logFailure), timeout()]))) || load();
  }

  private snapshot(property: Property, embed: Embed | undefined): Snapshot {
    const key = `${property.id} ${Boolean(embed)}`;
    const version = versionOf(property);
    const earlier = this.snapshots.get(key);
    if (earlier && earlier.version >= version) return earlier;
    const items = this.read(property, earlier, embed);
    const snapshot = { version, items, assistants: new Map() };
    this.snapshots.set(key, snapshot, { size: 1 });
    items.then(
      ({ length }) => {
        // Its weight is known only now, and the cache takes a new one only with a new value.
        const size = Math.min(length + 10, MAX_WORDINGS);
        if (this.snapshots.peek(key) === snapshot)
          this.snapshots.set(key, { ...snapshot }, { size });
      },
      () => this.snapshots.delete(key),
    );
    return snapshot;
  }

  /** Reads only the FAQs whose text differs from the earlier snapshot's. */
  private async read(property: Property, earlier: Snapshot | undefined, embed: Embed | undefined) {
    const before = (await earlier?.items.catch(() => [])) ?? [];
    const known = new Map(before.map(({ reading }) => [reading.text, reading]));
    const items: ReadEntry<Knowledge>[] = [];
    for (const entry of await this.entriesOf(property)) {
      for (const wording of wordingsOf(entry)) {
        const reading = known.get(textOf(wording));
        // A long list must not hold up other requests.
        if (!reading) await nextTurn();
        items.push({ entry, reading: reading ?? (await readEntry(wording, embed)) });
      }
    }
    return items;
  }
}
