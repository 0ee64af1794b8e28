import { fold } from '@porchlight/shared/rules/fold';
import type { LexiconWeights } from '../src/assistant/lexicon.ts';
import { Classifier, type ClassifierWeights } from '../src/assistant/math/classifier.ts';
import { needFeatures } from '../src/assistant/needs.ts';
import { tokenize, wordsOf } from '../src/assistant/text/tokens.ts';
import { commonWords } from './common-words.ts';
import { weightsFingerprint } from './fingerprints.ts';
import { type Example, fitClassifier } from './fit-classifier.ts';
import {
  aspectPhrases,
  homeTexts,
  messagesByLanguage,
  needMessages,
  type Phrase,
  topicPhrases,
} from './phrases.ts';
import { loadNetworks, saveWeights } from './workbench.ts';

const { embed } = await loadNetworks();

const exampleOf = ({ label, text }: Phrase): Example => ({
  label,
  features: tokenize(text).features,
});

const vectorsOf = async (texts: string[]) =>
  (await embed(texts.map((text) => ({ context: '', text })))) ?? [];

/** The least chance at which the embedder's guess at a topic is taken as a label. */
const GUESS_FROM = 0.6;
/** A feature that only guessed labels bear out is kept from four of them. */
const GUESS_SUPPORT = 0.25;

/** The embedder labels the homes' texts, which teaches the keywords far more wordings than the phrases hold. */
async function fitTopics(): Promise<ClassifierWeights> {
  const none = new Set<number>();
  const vectors = await vectorsOf(topicPhrases.map(({ text }) => text));
  const byMeaning = fitClassifier(
    topicPhrases.map(({ label }, at) => ({ label, features: none, vector: vectors[at] })),
  );
  const teacher = new Classifier(byMeaning);
  const guessed = (await vectorsOf(homeTexts)).flatMap((vector, at) => {
    const chances = teacher.spread(none, { features: 0, embedding: 1 }, vector);
    const label = teacher.labels[chances.findIndex((chance) => chance >= GUESS_FROM)];
    const { features } = tokenize(homeTexts[at] ?? '');
    return label ? { label, features, support: GUESS_SUPPORT } : [];
  });
  console.log(`Guessed the topic of ${guessed.length} of the homes' ${homeTexts.length} texts.`);
  const { features } = fitClassifier([...topicPhrases.map(exampleOf), ...guessed]);
  return { ...byMeaning, features };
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
  topics: await fitTopics(),
  aspects: fitClassifier(aspectPhrases.map(exampleOf)),
  languages: fitClassifier(
    [...topicPhrases, ...aspectPhrases, ...messagesByLanguage].map(({ text, language }) => ({
      label: language,
      features: tokenize(text).features,
    })),
    3,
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
  commonWords: commonWords(),
};
await saveWeights('lexicon', weights);
console.log(`Learned ${weights.topics.labels.length} topics from ${topicPhrases.length} phrases.`);
