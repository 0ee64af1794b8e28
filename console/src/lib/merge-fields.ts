/** Their values, by the path of each field that both sides changed differently. */
export type Clashes = Record<string, unknown>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The server trims every text, so white space at its ends is no difference. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) => (typeof part === 'string' ? part.trim() : part));

export const isSameValue = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** My list in my order, without what they removed, and with what they added. */
export function mergeLists<Item>(base: Item[], mine: Item[], theirs: Item[]): Item[] {
  const has = (list: Item[], item: Item) => list.some((it) => isSameValue(it, item));
  return [
    ...mine.filter((item) => has(theirs, item) || !has(base, item)),
    ...theirs.filter((item) => !has(base, item) && !has(mine, item)),
  ];
}

/** Both sides' changes to `base`. Where they clash, mine stands and theirs is reported. */
export function mergeFields<Values>(
  base: Values,
  mine: Values,
  theirs: Values,
): { merged: Values; clashes: Clashes } {
  const clashes: Clashes = {};
  function merge(path: string[], was: unknown, my: unknown, their: unknown): unknown {
    if (isSameValue(their, was) || isSameValue(their, my)) return my;
    if (isSameValue(my, was)) return their;
    if (Array.isArray(was) && Array.isArray(my) && Array.isArray(their))
      return mergeLists(was, my, their);
    if (isRecord(was) && isRecord(my) && isRecord(their)) {
      const names = Object.keys({ ...their, ...my });
      return Object.fromEntries(
        names.map((name) => [name, merge([...path, name], was[name], my[name], their[name])]),
      );
    }
    clashes[path.join('.')] = their;
    return my;
  }
  return { merged: merge([], base, mine, theirs) as Values, clashes };
}
