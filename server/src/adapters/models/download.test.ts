import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/start-app.ts';
import { downloadModel } from './download.ts';

const content = randomBytes(50_000);
const sha256 = createHash('sha256').update(content).digest('hex');
const model = {
  name: 'maker/model',
  revision: 'abc',
  files: [{ path: 'weights', bytes: content.length, sha256 }],
};

async function startHub({ honoursRanges = true, served = content, have, cached } = {}) {
  const ranges = [];
  const hub = createServer(({ headers }, response) => {
    ranges.push(headers.range);
    const start = honoursRanges ? Number(headers.range?.match(/\d+/)[0] ?? 0) : 0;
    response.writeHead(start ? 206 : 200).end(served.subarray(start));
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  onTestFinished(() => hub.close().closeAllConnections());

  const modelDir = scratchFolder();
  const folder = join(modelDir, 'maker--model', 'abc');
  mkdirSync(folder, { recursive: true });
  if (have) writeFileSync(join(folder, 'weights.part'), have);
  if (cached) writeFileSync(join(folder, 'weights'), cached);
  const download = async () =>
    readFileSync(
      join(
        await downloadModel(model, { modelDir, hubUrl: `http://127.0.0.1:${hub.address().port}` }),
        'weights',
      ),
    );
  return { ranges, download };
}

test.for([true, false])('resumes a cut download (ranges honoured: %s)', async (honoursRanges) => {
  const { ranges, download } = await startHub({ honoursRanges, have: content.subarray(0, 20_000) });
  expect((await download()).equals(content)).toBe(true);
  expect(ranges).toEqual(['bytes=20000-']);
});

test('throws away a file with the wrong checksum, and starts afresh next time', async () => {
  const { download } = await startHub({ have: randomBytes(100) });
  await expect(download()).rejects.toThrow('checksum');
  expect((await download()).equals(content)).toBe(true);
});

test.for([
  ['cut short', content.subarray(0, 20_000)],
  ['zeroed at its end', Buffer.from(content).fill(0, 40_000)],
])('fetches a cached file again that is %s', async ([, cached]) => {
  const { download } = await startHub({ cached });
  expect((await download()).equals(content)).toBe(true);
});

test('fetches nothing that is whole', async () => {
  const { ranges, download } = await startHub({ cached: content });
  await download();
  expect(ranges).toEqual([]);
});

test('two that start together download once', async () => {
  const { ranges, download } = await startHub();
  const files = await Promise.all([download(), download()]);
  expect(files.map((file) => file.equals(content))).toEqual([true, true]);
  expect(ranges).toHaveLength(1);
});
