import { fold } from '@porchlight/shared/rules/fold';
import type { LexiconWeights } from '../src/assistant/lexicon.ts';
import { needFeatures } from '../src/assistant/needs.ts';
import { tokenize, wordsOf } from '../src/assistant/text/tokens.ts';
import { weightsFingerprint } from './fingerprints.ts';
import { type Example, fitClassifier } from './fit-classifier.ts';
import { aspectPhrases, needMessages, type Phrase, topicPhrases } from './phrases.ts';
import { loadNetworks, saveWeights } from './workbench.ts';

const { embed } = await loadNetworks();

const exampleOf = ({ label, text }: Phrase): Example => ({
  label,
  features: tokenize(text).features,
});

async function embedded(phrases: readonly Phrase[]): Promise<Example[]> {
  const vectors = await embed(phrases.map(({ text }) => ({ context: '', text })));
  return phrases.map((phrase, at) => ({ ...exampleOf(phrase), vector: vectors?.[at] }));
}

function wordSpread(): Record<string, number> {
  const topicsOf = new Map<string, Set<string>>();
  for (const { text, label } of topicPhrases) {
    for (const word of wordsOf(fold(text))) {
      topicsOf.set(word, (topicsOf.get(word) ?? new Set<string>()).add(label));
    }
  }
  const counts = [...topicsOf].map(([word, labels]): [string, number] => [word, labels.size]);
  return Object.fromEntries(counts.filter(([, count]) => count > 1));
}

const weights: LexiconWeights = {
  fingerprint: weightsFingerprint(),
  topics: fitClassifier(await embedded(topicPhrases)),
  aspects: fitClassifier(aspectPhrases.map(exampleOf)),
  languages: fitClassifier(
    [...topicPhrases, ...aspectPhrases]
      .filter(({ kind }) => kind !== 'words')
      .map(({ text, language }) => ({ label: language, features: tokenize(text).features })),
    2,
  ),
  needs: fitClassifier(
    needMessages.map(({ label, text, previous }) => ({
      label,
      features: needFeatures(tokenize(text), previous),
    })),
    2,
  ),
  places: fitClassifier(
    needMessages
      .filter(({ label }) => label === 'question')
      .map(({ text, previous }) => ({
        label: previous ? 'later' : 'first',
        features: tokenize(text).features,
      })),
    4,
  ),
  wordSpread: wordSpread(),
};
await saveWeights('lexicon', weights);
console.log(`Learned ${weights.topics.labels.length} topics from ${topicPhrases.length} phrases.`);
