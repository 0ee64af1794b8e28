import type { Tour, TourQuery } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { LRUCache } from 'lru-cache';
import { analyse } from '../../assistant/analysis.ts';
import { type EntryReading, readEntry, textOf } from '../../assistant/reading.ts';
import { relevance } from '../../assistant/relevance.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Embed } from '../../assistant/verdict.ts';
import type { Embeddings } from '../../domain/knowledge/embeddings.ts';

/** With the model and without. Keyed by their text, so an edited tour is read again. */
const readings = new LRUCache<string, EntryReading>({ max: 1000 });

async function readTour(
  { name, description = '', detailed_description = '' }: Tour,
  embed: Embed | undefined,
) {
  const entry = { question: name, answer: `${description}\n${detailed_description}` };
  const key = `${Boolean(embed)} ${textOf(entry)}`;
  const reading = readings.get(key) ?? (await readEntry(entry, embed));
  readings.set(key, reading);
  return reading;
}

/** Best match first. A `search` also drops the tours that do not match it. */
export async function rankTours(
  { ofEntries, ofMessages }: Embeddings,
  tours: Tour[],
  { search, about }: TourQuery,
): Promise<Tour[]> {
  const wanted = tourKeywords(search || about || '').join(' ') || search;
  if (!wanted) return tours;
  const query = await analyse(wanted).read(ofMessages);
  const scored = [];
  for (const tour of tours)
    scored.push({ tour, ...relevance(query, await readTour(tour, ofEntries)) });
  return scored
    .filter(
      ({ tour, fits }) =>
        !search || fits || fold(`${tour.name} ${tour.description}`).includes(fold(search)),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ tour }) => tour);
}
