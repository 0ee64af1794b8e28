import { STARTER_TOPICS } from '@porchlight/shared/rules/starter-topics';
import { topics } from '../../assistant/lexicon.ts';
import type { Row } from '../../db/schema.ts';
import type { KnowledgeCache } from '../../domain/knowledge/knowledge-cache.ts';
import { factsOf } from '../../domain/properties/properties.ts';

const COVERS = 0.4;

/** The starter topics that no FAQ or essential speaks of. */
export async function findGaps(knowledge: KnowledgeCache, property: Row<'properties'>) {
  const doorCode = factsOf(property).doorCode?.value;
  const { items } = await knowledge.assistantFor(property, { clearance: 'stay', doorCode });
  return STARTER_TOPICS.filter((topic) =>
    items.every(({ reading }) => topics.share(reading.sentenceTopics, [topic]) < COVERS),
  );
}
