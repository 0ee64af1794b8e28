import { setTimeout as sleep } from 'node:timers/promises';
import { Assistant } from '../../server/src/assistant/assistant.ts';
import { readEntries, startThread } from '../../server/src/assistant/evaluation/run-sets.ts';
import { batches } from '../../server/src/db/batches.ts';
import { loadNetworks } from '../../server/training/workbench.ts';
import { faqsFrom, homes, launchWithModels } from './guests.ts';
import { inTurn, summary, timed } from './timing.ts';

const RATE = 100;
const SECONDS = 15;
const MESSAGES_A_GUEST = 3;

/** Each is taken once, so that the server remembers none. */
const unasked = [...new Set(homes.slice(2).flatMap(({ questions }) => questions))];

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

/** The time that the networks take for each message, on this thread and with no server. */
async function bareModels(faqs, questions) {
  const networks = await loadNetworks();
  const times = [];
  const timing = (run) => async (inputs) => {
    const start = performance.now();
    const outputs = await run(inputs);
    times[times.length - 1] += performance.now() - start;
    return outputs;
  };
  const { embed, readNeeds, check } = networks;
  const model = { embed: timing(embed), readNeeds: timing(readNeeds), check: timing(check) };
  const assistant = new Assistant(await readEntries(faqs, networks));
  for (const thread of batches(questions, MESSAGES_A_GUEST)) {
    const write = startThread(assistant, model);
    for (const text of thread) {
      times.push(0);
      await write(text);
    }
  }
  return summary(times);
}

/** Send to reply at one home, with every message stored. */
export async function benchAssistant() {
  const product = await launchWithModels();
  try {
    const owner = await product.host('owner');
    /** Returns a send for each question. */
    async function guestsAt(faqs, questions) {
      const code = await product.homeWith(owner, faqs);
      const sends = [];
      for (const thread of batches(questions, MESSAGES_A_GUEST)) {
        const guest = await product.guest(code);
        sends.push(...thread.map((text) => () => product.send(guest, text)));
      }
      return sends;
    }

    const [small, large] = [faqsFrom(0, 50), faqsFrom(1, 500)];
    const inOrder = async (...home) => inTurn(await guestsAt(...home), (send) => send());
    const table = {
      'send to reply, 50 FAQs': await inOrder(small, homes[0].questions),
      'the bare models for these': await bareModels(small, homes[0].questions),
      'send to reply, 500 FAQs': await inOrder(large, homes[1].questions),
    };

    // A guest's next message comes a third of the run later.
    const sends = await guestsAt(small, unasked.slice(0, RATE * SECONDS));
    const spread = (at) =>
      ((at * MESSAGES_A_GUEST) % sends.length) + Math.floor((at * MESSAGES_A_GUEST) / sends.length);
    [table[`${RATE} a second, 50 FAQs`], table['/api/health meanwhile']] = await Promise.all([
      atRate(RATE, (at) => sends[spread(at)]()),
      atRate(20, () => product.succeed(product.anonymous.get('/api/health'))),
    ]);
    console.table(table);
    for (const name of ['reader', 'embedder', 'needs'])
      console.log(`Runs skipped under load, ${name}: ${await product.metric(`${name}_skipped`)}`);
    console.log(`Resident after the load: ${product.megabytes()} MB`);
  } finally {
    await product.dispose();
  }
}
