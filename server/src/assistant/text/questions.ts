const OPENERS =
  'what|when|where|which|who|how|is there|are there|can|do you|que|qué|cuándo|cuando|dónde|donde|cómo|como|cuál|cual|cuánto|hay|a qué|se puede|où|quand|comment|quel(?:le)?s?|combien|à quelle|est-ce|y a-t-il|peut-on|was|wann|wo|wohin|wie|welche[rsn]?|gibt es|kann|können|darf|dürfen|bis wann|ab wann';
const BOUNDARY = new RegExp(
  `(?<=\\?)\\s+|,?\\s+(?:and|y|et|und)\\s+(?=¿?(?:${OPENERS})(?!\\p{L}))`,
  'iu',
);

/** Splits "When is checkout and where do we park?" in two. A single question comes back whole. */
export function questionsIn(text: string): string[] {
  const parts = text.split(BOUNDARY).filter((part) => /\p{L}/u.test(part));
  return parts.length === 2 || parts.length === 3 ? parts : [text];
}
