import { readFileSync } from 'node:fs';

/** The fields of each line of a set in `server/eval/`. */
export const labelledLines = (name) =>
  readFileSync(`server/eval/${name}.txt`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' | '));

export const shareOf = (items, counts) => items.filter(counts).length / items.length;
