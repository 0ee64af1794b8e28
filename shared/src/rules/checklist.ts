/** For a home that has no checklist of its own. Their texts exist in every language. */
export const READY_CHECKLIST = [
  'beds',
  'bathroom',
  'kitchen',
  'floors',
  'rubbish',
  'supplies',
  'lock',
] as const;

export const readyItem = (item: string) =>
  READY_CHECKLIST.find((ready) => `ready.${ready}` === item);
