import { AMENITIES } from '@porchlight/shared/rules/details';
import { analyse } from '../src/assistant/analysis.ts';
import { Assistant } from '../src/assistant/assistant.ts';
import { readEntries } from '../src/assistant/evaluation/run-sets.ts';
import { OUTCOMES } from '../src/assistant/verdict.ts';
import { detailEntries } from '../src/domain/knowledge/detail-entries.ts';
import { FAQS } from './actors.ts';
import { labelledLines, shareOf } from './labelled-lines.ts';

const ALL = {
  ...Object.fromEntries(AMENITIES.map((name) => [name, 'yes'])),
  pets: 'yes',
  smoking: 'no',
  parties: 'no',
  quietHours: { from: '22:00', until: '08:00' },
  maxGuests: 4,
  floor: 2,
  binDays: [1],
  touristTax: { amount: 2, currency: 'EUR' },
};
const details = detailEntries({
  id: 'home',
  facts: '{}',
  details: JSON.stringify(
    Object.fromEntries(Object.entries(ALL).map(([name, value]) => [name, { value }])),
  ),
});

/** Asks each question at a home with three FAQs and every detail, and again with its own detail unset. */
export async function askAboutDetails(set, model) {
  const items = await readEntries(
    FAQS.map((faq) => ({ ...faq, id: faq.question })),
    model,
  );
  async function ask(text, known) {
    const { reply, entries } = await new Assistant(items, { details: known }).consider(
      analyse(text, undefined, model),
    );
    const names = entries.flatMap(({ detail }) => detail?.name ?? []);
    return { names, isAnswer: OUTCOMES[reply] === 'answer' && names.length > 0, reply };
  }
  const results = [];
  for (const [language, kind, name, text] of labelledLines(`details/${set}`)) {
    const unset =
      kind === 'plain' &&
      (await ask(
        text,
        details.filter(({ detail }) => detail.name !== name),
      ));
    results.push({ language, kind, name, text, ...(await ask(text, details)), unset });
  }
  return results;
}

export function scoreDetails(results) {
  const plain = results.filter(({ kind }) => kind === 'plain');
  const isRight = ({ kind, name, names }) => kind === 'plain' && names.includes(name);
  return {
    answered: shareOf(plain, (it) => it.isAnswer && isRight(it)),
    reached: shareOf(plain, isRight),
    wrong: shareOf(results, (it) => it.isAnswer && !isRight(it)),
    'held back': shareOf(plain, ({ unset }) => !unset.isAnswer),
  };
}
