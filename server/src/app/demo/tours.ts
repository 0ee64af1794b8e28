import type { TourDetails } from '@porchlight/shared/contract';
import type { Tx } from '../../domain/base/changes.ts';
import { storePhoto } from '../../domain/knowledge/tour-photos.ts';
import { saveTour } from '../../domain/knowledge/tours.ts';
import type { UserActor } from '../../domain/properties/permissions.ts';
import { drawHills } from './pictures.ts';

const perPerson = (amount: number) => ({ amount, currency: 'GBP', per: 'person' as const });

/** Invented tours, each with the hue of its drawn pictures. */
const TOURS: [hue: number, tour: TourDetails][] = [
  [
    195,
    {
      name: 'Sea kayaking (demo)',
      description: 'Paddle along the cliffs to the seal colony with a guide. Needs a calm sea.',
      price: perPerson(45),
      duration: { value: 3, unit: 'hours' },
      location: { meetingPoint: 'The slipway in the harbour' },
      requirements: {
        minimum_age: 12,
        physical_level: 'moderate',
        toBring: ['Swimwear', 'A towel'],
        provided: ['Kayak and wetsuit'],
      },
      cancellation: { refundable: true, deadline: 48 },
    },
  ],
  [
    330,
    {
      name: 'Vineyard tasting (demo)',
      description: 'A walk through the vines, then five wines with local cheese. Adults only.',
      price: perPerson(32),
      duration: { value: 2, unit: 'hours' },
      location: 'The vineyard gate',
      requirements: { minimum_age: 18 },
      cancellation: { refundable: false },
    },
  ],
  [
    25,
    {
      name: 'Pottery for families (demo)',
      description:
        'An indoor workshop for children and their parents. Just the thing for a rainy day.',
      price: perPerson(18),
      duration: { value: 90, unit: 'minutes' },
      location: 'The old chapel',
      requirements: {
        minimum_age: 4,
        physical_level: 'easy',
        provided: ['Clay, paints and aprons'],
      },
      cancellation: { refundable: true },
    },
  ],
];

export async function addDemoTours(tx: Tx, host: UserActor, propertyIds: string[]): Promise<void> {
  for (const [hue, tour] of TOURS) {
    const photoIds = await Promise.all(
      [700, 260].map(async (sunAt) => storePhoto(tx, host.id, await drawHills(hue, sunAt))),
    );
    await saveTour(tx, host, { ...tour, propertyIds, photoIds });
  }
}
