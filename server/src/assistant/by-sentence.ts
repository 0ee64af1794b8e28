import { addScaled, dot } from './math/vectors.ts';
import { sentencesOf } from './text/tokens.ts';
import type { Embed } from './verdict.ts';

/** A bound on the work that one long message can cause. People ask last. */
const MAX_PARTS = 6;

/** A message's last sentences, or the whole if it has only one. */
export function partsOf(text: string): string[] {
  const sentences = sentencesOf(text).slice(-MAX_PARTS);
  return sentences.length > 1 ? sentences : [text];
}

/** Embeds a text as the mean of its parts. Those are needed anyway, so the whole costs nothing more. */
export function bySentence(embed: Embed): Embed {
  return async (texts) => {
    const parts = [...new Set(texts.flatMap(partsOf))];
    const vectors = await embed(parts);
    return texts.map((text) => {
      const total = new Float32Array(vectors[0]?.length ?? 0);
      for (const part of partsOf(text))
        addScaled(total, vectors[parts.indexOf(part)] as Float32Array, part.length);
      const length = Math.sqrt(dot(total, total));
      return total.map((value) => value / length);
    });
  };
}
