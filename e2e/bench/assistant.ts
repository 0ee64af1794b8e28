import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { downloadModel } from '../../server/src/adapters/models/download.ts';
import { EMBEDDER } from '../../server/src/adapters/models/model-files.ts';
import { loadNetworks } from '../../server/src/adapters/models/networks.ts';
import { loadConfig } from '../../server/src/app/config.ts';
import { launchProduct } from '../support/product.ts';

import { inTurn, residentMegabytes, summary, timed } from './timing.ts';

const RATE = 100;
const SECONDS = 15;
const IN_TURN = 250;

const sets = ['tuning', 'held-out'].flatMap((half) =>
  readdirSync(`server/eval/${half}`).map((name) =>
    JSON.parse(readFileSync(`server/eval/${half}/${name}`, 'utf8')),
  ),
);
const faqs = sets
  .flatMap(({ properties }) => Object.values(properties)[0].faqs)
  .map(({ question, answer }) => ({ question, answer }));
/** Each is taken once, so no question is ever repeated. */
const questions = [...new Set(sets.flatMap(({ cases }) => cases.map(({ text }) => text)))];

/** Starts calls on schedule whether or not earlier ones have finished, as real guests do. */
async function atRate(perSecond, work) {
  const start = performance.now();
  const pending = [];
  let refused = 0;
  const countRefusal = (error) => {
    if (!error.message.includes('BUSY')) throw error;
    refused++;
  };
  for (let at = 0; at < perSecond * SECONDS; at++) {
    await sleep(start + (at * 1000) / perSecond - performance.now());
    pending.push(timed(() => work(at)).catch(countRefusal));
  }
  const times = (await Promise.all(pending)).filter(Boolean);
  return {
    ...summary(times),
    refused,
    'done a second': Math.round((1000 * times.length) / (performance.now() - start)),
  };
}

/** Send to reply, on SQLite, with the model loaded and every message stored. */
export async function benchAssistant() {
  const folder = await downloadModel(EMBEDDER, loadConfig());
  const product = await launchProduct({ EMBEDDING_MODEL: folder, LOG_LEVEL: 'info' });
  try {
    await product.printed(/model is ready/);
    const owner = await product.host('owner');
    const send = (guest, message) =>
      product.succeed(guest.post('/ai/chat', { thread_id: guest.thread_id, message }));

    async function guestsOf(size) {
      const list = Array.from({ length: size }, (_, at) => faqs[at % faqs.length]);
      const code = await product.code(owner, await product.home(owner, { faqs: list }));
      const guests = await Promise.all(Array.from({ length: 20 }, () => product.guest(code)));
      // A long list is embedded in the background, and until then each message waits for it.
      while ((await timed(() => send(guests[0], 'Hello'))) > 1000);
      return guests;
    }

    const [small, large] = [await guestsOf(50), await guestsOf(500)];
    const [first, second] = [questions.splice(0, IN_TURN), questions.splice(0, IN_TURN)];
    const table = {
      'send to reply, 50 FAQs': await inTurn(first, (text) => send(small[0], text)),
      'send to reply, 500 FAQs': await inTurn(second, (text) => send(large[0], text)),
    };
    [table[`${RATE} a second, 50 FAQs`], table['/api/health meanwhile']] = await Promise.all([
      atRate(RATE, (at) => send(small[at % small.length], questions[at])),
      atRate(20, () => product.succeed(product.anonymous.get('/api/health'))),
    ]);
    const resident = residentMegabytes(product);

    const { embed, readNeeds } = await loadNetworks(folder);
    table['embedding alone'] = await inTurn([...first, ...second], (text) => embed([text]));
    table['reading the need alone'] = await inTurn([...first, ...second], (text) =>
      readNeeds([{ previous: '', text }]),
    );

    console.table(table);
    console.log(`Resident after the load: ${resident} MB`);
  } finally {
    await product.dispose();
  }
}
