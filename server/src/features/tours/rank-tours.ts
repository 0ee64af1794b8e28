import type { Tour, TourQuery } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { LRUCache } from 'lru-cache';
import type { Embed } from '../../assistant/model.ts';
import { textOf } from '../../assistant/reading.ts';
import { type OfferReading, readOffer, relevance } from '../../assistant/relevance.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Uses } from '../services.ts';

/** With the model and without. Keyed by their text, so an edited tour is read again. */
const readings = new LRUCache<string, OfferReading>({ max: 1000 });

async function readTour(
  { name, description = '', detailed_description = '' }: Tour,
  embed: Embed,
  hasModel: boolean,
) {
  const entry = { question: name, answer: `${description}\n${detailed_description}` };
  const key = `${hasModel} ${textOf(entry)}`;
  const reading = readings.get(key) ?? (await readOffer(entry, embed));
  if (Boolean(reading.vectors) === hasModel) readings.set(key, reading);
  return reading;
}

/** Best match first. A `search` also drops the tours that do not match it. */
export async function rankTours(
  { model, embedStored }: Uses<'model' | 'embedStored'>,
  tours: Tour[],
  { search, about }: TourQuery,
): Promise<Tour[]> {
  const wanted = tourKeywords(search || about || '').join(' ') || search;
  if (!wanted) return tours;
  const query = await readOffer({ question: wanted, answer: '' }, model.embed);
  const scored = [];
  for (const tour of tours)
    scored.push({
      tour,
      ...relevance(query, await readTour(tour, embedStored, Boolean(query.vectors))),
    });
  return scored
    .filter(
      ({ tour, fits }) =>
        !search || fits || fold(`${tour.name} ${tour.description}`).includes(fold(search)),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ tour }) => tour);
}
