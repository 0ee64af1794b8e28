import { STARTER_TOPICS } from '@porchlight/shared/rules/starter-topics';
import { headingTopic } from '../../assistant/entry-topics.ts';
import { topics } from '../../assistant/lexicon.ts';
import type { Row } from '../../db/schema.ts';
import type { KnowledgeCache } from '../../domain/knowledge/knowledge-cache.ts';
import { factsOf } from '../../domain/properties/properties.ts';

const COVERS = 0.4;

/** The starter topics that no FAQ or essential speaks of. */
export async function findGaps(knowledge: KnowledgeCache, property: Row<'properties'>) {
  const doorCode = factsOf(property).doorCode?.value;
  const { items, entries } = await knowledge.assistantFor(property, {
    clearance: 'stay',
    doorCode,
  });
  const detailed = entries.filter(({ detail }) => detail).map(headingTopic);
  return STARTER_TOPICS.filter(
    (topic) =>
      !detailed.includes(topic) &&
      items.every(({ reading }) => topics.share(reading.sentenceTopics, [topic]) < COVERS),
  );
}
