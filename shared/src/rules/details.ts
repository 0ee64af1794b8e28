import type { Visibility } from './visibility.ts';

// The essentials that are data, and so can be worded in every language without a translator.

export const AMENITY_GROUPS = {
  kitchen: [
    'kitchen',
    'fridge',
    'freezer',
    'oven',
    'hob',
    'microwave',
    'dishwasher',
    'coffeeMachine',
    'kettle',
    'toaster',
    'blender',
    'cookware',
    'cookingBasics',
  ],
  bathroom: ['hairDryer', 'bathtub', 'shower', 'towels', 'toiletries', 'toiletPaper'],
  household: [
    'bedLinen',
    'extraBlankets',
    'blackoutCurtains',
    'hangers',
    'washingMachine',
    'tumbleDryer',
    'dryingRack',
    'iron',
    'vacuumCleaner',
  ],
  comfort: [
    'wifi',
    'airConditioning',
    'heating',
    'fan',
    'fireplace',
    'mosquitoScreens',
    'tv',
    'speaker',
    'workspace',
    'boardGames',
  ],
  outdoors: [
    'balcony',
    'terrace',
    'garden',
    'barbecue',
    'pool',
    'hotTub',
    'sauna',
    'gym',
    'sunLoungers',
    'beachTowels',
    'bicycles',
    'bikeStorage',
    'skiStorage',
    'evCharger',
  ],
  family: ['cot', 'highChair', 'stairGate', 'toys'],
  safety: [
    'lift',
    'stepFreeAccess',
    'safe',
    'smokeAlarm',
    'coAlarm',
    'fireExtinguisher',
    'firstAidKit',
  ],
} as const;

export type AmenityGroup = keyof typeof AMENITY_GROUPS;
export type Amenity = (typeof AMENITY_GROUPS)[AmenityGroup][number];
export const AMENITIES: Amenity[] = Object.values(AMENITY_GROUPS).flat();

export const CHOICES = {
  pets: ['yes', 'no', 'onRequest'],
  smoking: ['yes', 'no', 'outside'],
  parties: ['yes', 'no', 'onRequest'],
  parkingKind: ['garage', 'private', 'street', 'carPark', 'none'],
} as const;

/** The house rules, and what else is no amenity. */
export const RULES = [
  'pets',
  'smoking',
  'parties',
  'quietHours',
  'maxGuests',
  'floor',
  'parkingKind',
  'parkingPrice',
  'binDays',
  'touristTax',
] as const;
export type Rule = (typeof RULES)[number];

export type DetailName = Rule | Amenity;
export const DETAIL_NAMES: DetailName[] = [...RULES, ...AMENITIES];

export const isAmenity = (name: DetailName): name is Amenity => AMENITIES.includes(name as Amenity);

export const groupOf = (name: DetailName): AmenityGroup | undefined =>
  (Object.keys(AMENITY_GROUPS) as AmenityGroup[]).find((group) =>
    AMENITY_GROUPS[group].some((it) => it === name),
  );

/** Parking has free text of its own among the essentials, and is told with that. */
export const takesNote = (name: DetailName): boolean =>
  name !== 'parkingKind' && name !== 'parkingPrice';

/** A listing would show the others. A note has a visibility of its own. */
export const visibilityOf = (name: DetailName): Visibility =>
  name === 'binDays' ? 'guest' : 'public';
