import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

const LOWER_IS_BETTER = ['wrong', 'vain suggestions', 'false alarms', 'masked needlessly'];

function publishedScores(page, row) {
  const lines = readFileSync(`docs/${page}.md`, 'utf8').split('\n');
  const at = lines.findIndex((line) => line.startsWith(`| ${row} |`));
  const cells = (line) =>
    line
      .split('|')
      .slice(3, -1)
      .map((cell) => cell.trim());
  const names = cells(lines.slice(0, at).findLast((line) => line.startsWith('| Set |')));
  return cells(lines[at]).map((figure, column) => [names[column], Number(figure)]);
}

/** The published scores are the floor, so a page cannot promise more than the product does. */
export function expectNoFall(page, row, scores, tolerance) {
  const published = publishedScores(page, row);
  expect(published.map(([name]) => name)).toEqual(Object.keys(scores));
  const falls = published.filter(([name, figure]) => {
    const fall = LOWER_IS_BETTER.includes(name) ? scores[name] - figure : figure - scores[name];
    return !(fall <= tolerance);
  });
  expect(falls, `${row}: ${JSON.stringify(scores)}`).toEqual([]);
}
