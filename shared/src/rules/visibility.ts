/** From the widest audience to the narrowest. */
export const VISIBILITIES = ['public', 'guest', 'stay'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const DEFAULT_VISIBILITY: Visibility = 'guest';

/** Whether someone cleared up to `clearance` may see an entry. */
export function maySee(clearance: Visibility, entry: Visibility): boolean {
  return VISIBILITIES.indexOf(entry) <= VISIBILITIES.indexOf(clearance);
}

export function narrowest(visibilities: readonly Visibility[]): Visibility {
  return VISIBILITIES.findLast((level) => visibilities.includes(level)) ?? 'public';
}
