const collator = new Intl.Collator('en', { numeric: true });

/** As people sort: "Ático" among the As, and "Flat 2" before "Flat 10". A database would do neither. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  collator.compare(a.name, b.name);
