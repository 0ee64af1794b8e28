import { downloadModel } from '../../server/src/adapters/models/download.ts';
import { EMBEDDER, READER } from '../../server/src/adapters/models/model-files.ts';
import { loadConfig } from '../../server/src/app/config.ts';
import { readSets } from '../../server/training/read-sets.ts';
import { launchProduct } from '../support/product.ts';
import { residentMegabytes, timed } from './timing.ts';

const METRICS_TOKEN = 'benchmark-token-0123456789abcdef';

const sets = ['tuning', 'held-out'].flatMap(readSets);

/** The evaluation homes, each with its guests' messages. */
export const homes = sets
  .map(({ properties, cases }) => ({
    faqs: Object.values(properties)[0].faqs.map(({ question, answer }) => ({ question, answer })),
    questions: cases.map(({ text }) => text),
  }))
  .filter(({ faqs }) => faqs.length > 20);

const allFaqs = homes.flatMap(({ faqs }) => faqs);

/** A list of any length, which starts with the FAQs of the home at `first`. */
export function faqsFrom(first, length) {
  const start = allFaqs.indexOf(homes[first % homes.length].faqs[0]);
  return Array.from({ length }, (_, at) => allFaqs[(start + at) % allFaqs.length]);
}

/** The built server on SQLite, with both models loaded and request logging on. */
export async function launchWithModels() {
  const product = await launchProduct({
    EMBEDDING_MODEL: await downloadModel(EMBEDDER, loadConfig()),
    READER_MODEL: await downloadModel(READER, loadConfig()),
    LOG_LEVEL: 'info',
    METRICS_TOKEN,
  });
  const loaded = () => product.printed(/reader is ready/);
  await loaded();
  return {
    ...product,
    loaded,
    megabytes: () => residentMegabytes(product),
    /** Returns its code, once all its FAQs are embedded: until then, a save waits for them. */
    async homeWith(owner, faqs) {
      const propertyId = await product.home(owner, { faqs: [] });
      const save = () => product.succeed(owner.post('/api/faq', { propertyId, questions: faqs }));
      while ((await timed(save)) > 1400);
      return product.code(owner, propertyId);
    },
    send: (guest, message) =>
      product.succeed(guest.post('/ai/chat', { thread_id: guest.thread_id, message })),
    async metric(name) {
      const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
      const text = await (await fetch(`${product.url}/api/metrics`, { headers })).text();
      return Number(text.match(new RegExp(`^porchlight_${name} (.+)`, 'm'))[1]);
    },
  };
}
