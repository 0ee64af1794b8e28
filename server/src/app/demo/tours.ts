import type { TourDetails } from '@porchlight/shared/contract';
import sharp from 'sharp';
import { processPhoto } from '../../adapters/photo-processor.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { storePhoto } from '../../domain/knowledge/tour-photos.ts';
import { saveTour } from '../../domain/knowledge/tours.ts';
import type { UserActor } from '../../domain/properties/permissions.ts';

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

function drawHills(hue: number, sunAt: number): Promise<Buffer> {
  const hills = [0, 1, 2].map((row) => {
    const [y, swell] = [330 + row * 80, row % 2 ? 130 : -130];
    return `<path d="M0 ${y}Q${sunAt / 2} ${y + swell} 480 ${y}T960 ${y}V600H0z" fill="hsl(${hue},40%,${56 - row * 14}%)"/>`;
  });
  const sky = `<path d="M0 0h960v600H0z" fill="hsl(${hue},60%,84%)"/><circle cx="${sunAt}" cy="190" r="70" fill="#fff6df"/>`;
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="600">${sky}${hills.join('')}</svg>`,
    ),
  )
    .png()
    .toBuffer();
}

export async function addDemoTours(tx: Tx, host: UserActor, propertyId: string): Promise<void> {
  for (const [hue, tour] of TOURS) {
    const photoIds = await Promise.all(
      [700, 260].map(async (sunAt) =>
        storePhoto(tx, host.id, await processPhoto(await drawHills(hue, sunAt))),
      ),
    );
    await saveTour(tx, host, { ...tour, propertyIds: [propertyId], photoIds });
  }
}
