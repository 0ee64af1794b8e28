/** One piece of a host's knowledge. */
export interface Entry {
  question: string;
  answer: string;
}

/** Turns texts into unit vectors, in order. */
export type Embed = (texts: string[]) => Promise<Float32Array[]>;

/** What to do with a message. The wording of the reply is the caller's business. */
export type Verdict<E extends Entry> =
  | {
      outcome: 'answer' | 'suggest';
      entries: E[];
      /** The best few whatever the outcome, for a language model to choose among. */
      candidates: E[];
      confidence: number;
    }
  | { outcome: 'smalltalk'; kind: 'greeting' | 'thanks' }
  | { outcome: 'unknown' | 'host' | 'tour' }
  | { outcome: 'emergency' };
