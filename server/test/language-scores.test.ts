import { mask } from '@porchlight/shared/rules/masks';
import { test } from 'vitest';
import { rareWords } from '../src/assistant/codes/rare-words.ts';
import { detectLanguage } from '../src/assistant/language.ts';
import { NO_MODEL } from '../src/assistant/model.ts';
import { tokenize } from '../src/assistant/text/tokens.ts';
import { readSets } from '../training/read-sets.ts';
import { askAboutDetails, scoreDetails } from './detail-scores.ts';
import { labelledLines, shareOf } from './labelled-lines.ts';
import { models } from './models.ts';
import { realModel } from './networks.ts';
import { expectNoFall } from './published-scores.ts';

test('the languages of held-out messages are told as well as is published', () => {
  const ours = [...readSets('held-out'), ...readSets('held-out-varied')].flatMap(
    ({ cases }) => cases,
  );
  // The even lines were used in setting the thresholds.
  const others = labelledLines('other-languages').filter((_, at) => at % 2 === 1);
  const scores = {
    'as expected': shareOf(ours, ({ text, lang }) => detectLanguage(tokenize(text), lang) === lang),
    unexpected: shareOf(
      ours,
      ({ text, lang }) => detectLanguage(tokenize(text), lang === 'en' ? 'es' : 'en') === lang,
    ),
    others: shareOf(others, ([, text]) => detectLanguage(tokenize(text), 'en') === undefined),
  };
  expectNoFall('languages', 'Held-out messages', scores, 0.001);
});

test('held-out passwords are masked as well as is published', () => {
  const texts = labelledLines('passwords/held-out').map(([, question, answer, secret]) => {
    const heading = question === '-' ? '' : question;
    return { secret, ...mask(answer, heading, rareWords(answer, heading)) };
  });
  const isMasked = ({ secret, hidden }) => hidden.some((it) => it.includes(secret));
  const secrets = texts.filter(({ secret }) => secret !== '-');
  const scores = {
    'with a digit': shareOf(
      secrets.filter(({ secret }) => /\d/.test(secret)),
      isMasked,
    ),
    'only letters': shareOf(
      secrets.filter(({ secret }) => !/\d/.test(secret)),
      isMasked,
    ),
    'masked needlessly': shareOf(
      texts.filter(({ secret }) => secret === '-'),
      ({ hidden }) => hidden.some((it) => !/\d/.test(it)),
    ),
  };
  expectNoFall('languages', 'Held-out texts', scores, 0.001);
});

test('held-out questions on details score as published without the models', async () => {
  expectNoFall(
    'languages',
    'Held-out questions, no model',
    scoreDetails(await askAboutDetails('held-out', NO_MODEL)),
    0.001,
  );
});

test.skipIf(!models)('and with them', async () => {
  expectNoFall(
    'languages',
    'Held-out questions',
    scoreDetails(await askAboutDetails('held-out', await realModel())),
    0.02,
  );
});
