import { UnreadableFile } from './problem.ts';

export const MEGABYTE = 1024 * 1024;

/** Far above any real manual or sheet. They bound the time and memory that one upload can take. */
export const CAPS = {
  unpackedMegabytes: 50,
  wordMarkupMegabytes: 4,
  pdfPages: 200,
  lines: 50_000,
  rows: 10_000,
  columns: 200,
  cells: 500_000,
  /** Rows times columns, up to the last filled cell of each sheet. */
  gridCells: 10_000_000,
  characters: 20_000_000,
} as const;

export function checkCap(cap: keyof typeof CAPS, count: number): void {
  if (count > CAPS[cap]) throw new UnreadableFile({ key: 'tooMuchText' });
}

export const tooLargeUnpacked = () =>
  new UnreadableFile({ key: 'tooLargeUnpacked', values: { max: CAPS.unpackedMegabytes } });
