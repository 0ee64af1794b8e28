import { NEEDS, type Need } from '@porchlight/shared/rules/needs';
import { reportsDanger } from './emergency-rules.ts';
import { needs as byWords } from './lexicon.ts';
import { softmax, sum } from './math/vectors.ts';
import type { Model } from './model.ts';
import { passagesOf } from './text/passages.ts';
import { featureOf, type Tokens, tokenize } from './text/tokens.ts';

export type NeedChances = Record<Need, number>;

const CALM: readonly Need[] = ['contact', 'tour', 'question', 'smalltalk'];
const TROUBLE = NEEDS.filter((need) => !CALM.includes(need));

/** The weight of the network's opinion and of the words'. */
const WITH_MODEL = { network: 0.85, words: 0.35 };
const WITHOUT_MODEL = { network: 0, words: 1.1 };

/** The least chances that count. They are low, since a needless alert costs far less than a missed one. */
const THRESHOLDS = {
  emergency: 0.4,
  emergencyAgain: 0.02,
  lockout: 0.35,
  trouble: 0.5,
  troubleAgain: 0.15,
};

/** A wish is for the host to grant, but it is no trouble. */
export const isInTrouble = (need: Need): boolean => need !== 'request' && TROUBLE.includes(need);

/** Something has gone wrong, as against needing a person for a booking or a talk. */
export const isGrievance = (need: Need): boolean =>
  isInTrouble(need) && need !== 'booking' && need !== 'person';

/** Beside the words: whether anything came before, without which "no" or "still" mean little. */
export function needFeatures({ features, text }: Tokens, previous: string | undefined) {
  const marks = [previous ? '^after' : '^first', text.includes('?') ? '?' : '.'];
  return new Set([...features, ...marks.map(featureOf)]);
}

const chancesFrom = (chanceOf: (need: Need, at: number) => number) =>
  Object.fromEntries(NEEDS.map((need, at) => [need, chanceOf(need, at)])) as NeedChances;

const certainly = (sure: Need): NeedChances => chancesFrom((need) => Number(need === sure));

/** The chance of each need. A long message has those of its gravest passage. */
export async function weighNeeds(
  message: Tokens,
  previous: string | undefined,
  { readNeeds }: Model,
): Promise<NeedChances> {
  if (reportsDanger(message)) return certainly('emergency');
  const passages = passagesOf(message.text);
  const scores = await readNeeds(passages.map((text) => ({ context: previous ?? '', text })));
  const trust = scores ? WITH_MODEL : WITHOUT_MODEL;
  const readings = passages.map((text, passage) => {
    const features = needFeatures(text === message.text ? message : tokenize(text), previous);
    const spread = byWords.spread(features, { features: trust.words, embedding: 0 });
    const chances = softmax(
      Float32Array.from(
        NEEDS,
        (need, at) =>
          Math.log(byWords.share(spread, [need])) + trust.network * (scores?.[passage]?.[at] ?? 0),
      ),
    );
    return chancesFrom((_, at) => chances[at] ?? 0);
  });
  const rankOf = (chances: NeedChances) => NEEDS.indexOf(needOf(chances));
  return readings.reduce((gravest, next) => (rankOf(next) < rankOf(gravest) ? next : gravest));
}

/** A guest who was in danger or in trouble a message ago is presumed to be so still. */
export function needOf(chances: NeedChances, before: Need = 'question'): Need {
  const leastDanger = before === 'emergency' ? THRESHOLDS.emergencyAgain : THRESHOLDS.emergency;
  if (chances.emergency >= leastDanger) return 'emergency';
  if (chances.lockout >= THRESHOLDS.lockout) return 'lockout';
  const trouble = sum(TROUBLE.map((need) => chances[need]));
  const least = isInTrouble(before) ? THRESHOLDS.troubleAgain : THRESHOLDS.trouble;
  const among = trouble >= least ? TROUBLE.filter((need) => need !== 'emergency') : CALM;
  return among.reduce((best, need) => (chances[need] > chances[best] ? need : best));
}
