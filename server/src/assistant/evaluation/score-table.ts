import { type Result, score } from './scores.ts';

/** One line of scores for each named group of results. */
export function scoreTable(groups: readonly [name: string, results: readonly Result[]][]): string {
  const columns = ['cases', ...Object.keys(score([]))];
  const rows = groups.map(([name, results]) => [
    name,
    String(results.length),
    ...Object.values(score(results)).map((share) => share?.toFixed(3) ?? '-'),
  ]);
  const nameWidth = Math.max(...groups.map(([name]) => name.length));
  const line = ([name = '', ...cells]: string[]) =>
    name.padEnd(nameWidth) +
    cells.map((cell, at) => cell.padStart((columns[at]?.length ?? 0) + 2)).join('');
  return [['', ...columns], ...rows].map(line).join('\n');
}
