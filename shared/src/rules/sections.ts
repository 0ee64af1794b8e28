/** The sections of the guide, in the order of a stay. */
export const SECTIONS = [
  'arrival',
  'transport',
  'wifi',
  'kitchen',
  'comfort',
  'outside',
  'rubbish',
  'rules',
  'area',
  'help',
  'departure',
  'other',
] as const;
export type Section = (typeof SECTIONS)[number];
