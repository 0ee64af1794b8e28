/** What a guest's message can call for, the gravest first. The trained network scores them in this order. */
export const NEEDS = [
  'emergency',
  'lockout',
  'unresolved',
  'person',
  'complaint',
  'booking',
  'damage',
  'fault',
  'request',
  'contact',
  'tour',
  'question',
  'smalltalk',
] as const;
export type Need = (typeof NEEDS)[number];

/** The widget's starter chips. */
export const STARTERS = ['checkIn', 'tours', 'amenities', 'parking', 'contact'] as const;
export type Starter = (typeof STARTERS)[number];
