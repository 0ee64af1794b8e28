import { execFileSync } from 'node:child_process';

const percentile = (times, share) =>
  Number([...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1].toFixed(1));

export const summary = (times) => ({
  count: times.length,
  'p50 ms': percentile(times, 0.5),
  'p95 ms': percentile(times, 0.95),
  'p99 ms': percentile(times, 0.99),
});

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function inTurn(items, work) {
  const times = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return summary(times);
}

export const residentMegabytes = (product) =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(product.pid())])) / 1024);
