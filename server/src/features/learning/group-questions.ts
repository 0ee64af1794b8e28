import type { QuestionGroup } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { groupByMeaning } from '../../assistant/grouping.ts';
import { openQuestions } from '../../domain/conversations/open-questions.ts';
import type { Actor } from '../../domain/properties/permissions.ts';
import type { Uses } from '../services.ts';

export async function groupQuestions(
  { db, model }: Uses<'db' | 'model'>,
  actor: Actor,
): Promise<QuestionGroup[]> {
  const rows = await openQuestions(db, actor)
    .innerJoin('messages', 'messages.id', 'hostQuestions.messageId')
    .innerJoin('properties', 'properties.id', 'hostQuestions.propertyId')
    .selectAll('hostQuestions')
    .select(['threadId', 'content', 'name'])
    .orderBy('hostQuestions.createdAt', 'desc')
    .limit(LIMITS.openQuestions)
    .execute();
  const questions = rows.map((row) => ({
    _id: row.messageId,
    threadId: row.threadId,
    text: row.content,
    property: { _id: row.propertyId, name: row.name },
    wasRatedDown: row.reason === 'unhelpful',
    time: row.createdAt,
  }));
  const texts = questions.map(({ text }) => text);
  return (await groupByMeaning(texts, model.embed))
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((group) => group.flatMap((at) => questions[at] ?? []))
    .map((alike) => ({
      questions: alike,
      guests: new Set(alike.map(({ threadId }) => threadId)).size,
    }))
    .sort((a, b) => b.guests - a.guests);
}
