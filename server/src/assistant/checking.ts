import type { Analysis } from './analysis.ts';
import type { Judgement } from './judge.ts';
import { dot, sum } from './math/vectors.ts';
import type { Candidate, Ranked } from './ranking.ts';
import type { EntryReading } from './reading.ts';
import { piecesOf } from './text/passages.ts';
import type { Entry } from './verdict.ts';

/** Outside these chances, the reader seldom changes the reply. */
const DOUBT = { leastHope: 0.04, mostConfidence: 0.96 };
const MAX_CHECKED = 3;
/** The third is read only if all three pairs are this short, which bounds the wait. */
const MAX_CHARACTERS = 700;
/** An entry with less of a chance than this is not worth the reader's time. */
const MIN_SHARE = 0.02;
/** As in training. */
const EXCERPT_CHARACTERS = 320;

export const isInDoubt = ({ stage, hope, confidence }: Judgement<Entry>): boolean =>
  stage === 'embedder' && hope >= DOUBT.leastHope && confidence <= DOUBT.mostConfidence;

/** The question, and as many of the sentences nearest the message as fit, in their order. */
function excerptOf(entry: EntryReading, message: Float32Array): string {
  let room = EXCERPT_CHARACTERS;
  const kept = piecesOf(entry.answer)
    .map((text, at) => ({ text, at, cosine: dot(message, entry.vectors?.[at + 1] ?? message) }))
    .sort((a, b) => b.cosine - a.cosine)
    .filter(({ text }) => {
      room -= text.length;
      return room >= 0;
    })
    .sort((a, b) => a.at - b.at);
  return `${entry.question} | ${kept.map(({ text }) => text).join(' ')}`;
}

/** The best few with the reader's opinion among their signals, or undefined if it gives none. */
export async function checkBest<E extends Entry>(
  message: Analysis,
  ranked: readonly Ranked<E>[],
): Promise<Candidate<E>[] | undefined> {
  const { vector } = await message.read();
  if (!vector) return undefined;
  const best = ranked.slice(0, MAX_CHECKED).filter(({ share }) => share >= MIN_SHARE);
  const excerpts = best.map(({ reading }) => excerptOf(reading, vector));
  const isLong = sum(excerpts.map(({ length }) => length + message.text.length)) > MAX_CHARACTERS;
  const scores = await message.check(isLong ? excerpts.slice(0, 2) : excerpts);
  return scores?.map((score, at) => {
    const { entry, reading, signals, share } = best[at] as Ranked<E>;
    const opinion = {
      reader: score / 2,
      'reader.chance': 1 / (1 + Math.exp(-score)),
      'before.share': share,
    };
    return { entry, reading, signals: { ...signals, ...opinion } };
  });
}
