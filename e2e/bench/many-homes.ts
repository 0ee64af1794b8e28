import { faqsFrom, homes, launchWithModels } from './guests.ts';
import { inTurn, summary, timed } from './timing.ts';

const HOMES = 300;
const HOMES_A_HOST = 30;
const FAQS_A_HOME = 60;
const AT_ONCE = 60;
const LONG_LIST = 2000;

/** Each is taken once, and is one that the home's own FAQs were written for. */
const unasked = homes.map(({ questions }) => [...questions]);
const questionAt = (home) => unasked[home % homes.length].pop();

/** Many homes on one server: memory, a restart, and one host's long list. */
export async function benchManyHomes() {
  const product = await launchWithModels();
  try {
    const codes = [];
    const owners = [];
    for (let at = 0; at < HOMES / HOMES_A_HOST; at++) owners.push(await product.host(`owner${at}`));
    async function addHomes(count) {
      for (let at = codes.length; at < count; at++)
        codes.push(await product.homeWith(owners[at % owners.length], faqsFrom(at, FAQS_A_HOME)));
    }
    /** A new guest's first message at each of these homes. */
    async function firstMessages(places) {
      const sends = [];
      for (const at of places)
        sends.push(product.send.bind(null, await product.guest(codes[at]), questionAt(at)));
      return sends;
    }
    const inOrder = async (places) => inTurn(await firstMessages(places), (send) => send());

    await addHomes(1);
    const table = { 'one home': await inOrder(Array(60).fill(0)) };
    await addHomes(HOMES);
    table[`each of ${HOMES} homes`] = await inOrder(codes.keys());
    console.log(`Resident with all ${HOMES} homes asked: ${product.megabytes()} MB`);

    const places = Array.from({ length: AT_ONCE }, (_, at) => (at * HOMES) / AT_ONCE + 1);
    const [early, late] = [
      await firstMessages(places),
      await firstMessages(places.map((at) => at + 1)),
    ];
    const atOnce = async (sends) => summary(await Promise.all(sends.map(timed)));
    await product.stop();
    await product.start();
    table[`${AT_ONCE} homes at once, as the port opens`] = await atOnce(early);
    await product.stop();
    await product.start();
    await product.printed(/model is ready/);
    table[`${AT_ONCE} homes at once, as the embedder is ready`] = await atOnce(late);
    await product.loaded();

    const owner = await product.host('writer');
    const propertyId = await product.home(owner);
    const questions = faqsFrom(0, LONG_LIST).map(({ question, answer }, at) => ({
      question: `${question} (${at})`,
      answer,
    }));
    const others = await firstMessages(places.map((at) => at + 2));
    const [saving, meanwhile] = await Promise.all([
      timed(() => product.succeed(owner.post('/api/faq', { propertyId, questions }))),
      inTurn(others, (send) => send()),
    ]);
    table[`saving ${LONG_LIST} FAQs`] = summary([saving]);
    table['other homes meanwhile'] = meanwhile;
    console.table(table);
  } finally {
    await product.dispose();
  }
}
