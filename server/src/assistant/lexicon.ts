import { Classifier, type ClassifierWeights } from './math/classifier.ts';
import stored from './weights/lexicon.json';

/** What `npm run train` learns from the training phrases. */
export interface LexiconWeights {
  /** Of the phrases and adapters that these weights rest on. */
  fingerprint: string;
  topics: ClassifierWeights;
  aspects: ClassifierWeights;
  languages: ClassifierWeights;
  needs: ClassifierWeights;
  places: ClassifierWeights;
  /** In how many topics' phrases a word occurs, for words that occur in several. */
  wordSpread: Record<string, number>;
  /** The hashes of the words that several of the training texts use. */
  commonWords: number[];
}

const weights: LexiconWeights = stored;

/** What a text is about: parking, Wi-Fi, a complaint. */
export const topics = new Classifier(weights.topics);
/** What it asks or tells about that: a price, a time, a place. */
export const aspects = new Classifier(weights.aspects);
export const languages = new Classifier(weights.languages);
/** What its writer needs: an answer, a repair, a person. */
export const needs = new Classifier(weights.needs);
/** Whether it reads like a `first` message, or a `later` one that leans on what was said: "and on Sundays?" */
export const places = new Classifier(weights.places);
export const wordSpread = new Map(Object.entries(weights.wordSpread));
export const commonWords = new Set(weights.commonWords);
