import { readdirSync, readFileSync } from 'node:fs';
import { type CaseSet, parseCaseSet } from '../src/assistant/evaluation/case-set.ts';

/** The sets in one folder of `server/eval`. */
export function readSets(name: string): CaseSet[] {
  const folder = new URL(`../eval/${name}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .map((file) => parseCaseSet(readFileSync(new URL(file, folder), 'utf8')));
}
