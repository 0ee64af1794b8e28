import { hasWords, mask, unmask } from '@porchlight/shared/rules/masks';
import { rareWords } from '../../server/src/assistant/codes/rare-words.ts';
import { detectLanguage } from '../../server/src/assistant/language.ts';
import { tokenize } from '../../server/src/assistant/text/tokens.ts';
import { startApertium } from '../../server/test/apertium-server.ts';
import { readSets } from '../../server/training/read-sets.ts';

const INTO = { en: 'es', es: 'en' };

/** What a real engine does to the masks in the evaluation homes' English and Spanish answers. */
export async function benchMasks() {
  const homes = ['tuning', 'held-out']
    .flatMap(readSets)
    .flatMap(({ properties }) => Object.values(properties));
  const apertium = await startApertium();
  const table = {};
  for (const [from, into] of Object.entries(INTO)) {
    const faqs = homes
      .flatMap(({ faqs }) => faqs)
      .filter(({ answer }) => detectLanguage(tokenize(answer), 'en') === from);
    const masked = faqs.map(({ question, answer }) =>
      mask(answer, question, rareWords(answer, question)),
    );
    const sent = masked.filter((it) => it.hidden.length > 0 && hasWords(it));
    const lost = [];
    for (const text of sent) {
      const returned = await apertium.translate(text.text, from, into);
      if (unmask(returned, text) === undefined) lost.push(`${text.text}\n${returned}`);
    }
    const hidden = sent.flatMap(({ hidden }) => hidden);
    table[`${from} to ${into}`] = {
      answers: faqs.length,
      'with masks': sent.length,
      masks: hidden.length,
      refused: lost.length,
    };
    for (const pair of lost) console.log(pair);
  }
  apertium.stop();
  console.table(table);
}
