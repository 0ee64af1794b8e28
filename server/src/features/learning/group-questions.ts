import type { QuestionGroup } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Context } from '../context.ts';
import { openQuestions } from './open-questions.ts';

export async function groupQuestions(
  { db, library }: Context,
  userId: string,
): Promise<QuestionGroup[]> {
  const rows = await openQuestions(db, userId)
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
  const groups = await library.groups(questions.map(({ text }) => text));
  return groups
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((group) => group.flatMap((at) => questions[at] ?? []))
    .map((alike) => ({
      questions: alike,
      guests: new Set(alike.map(({ threadId }) => threadId)).size,
    }))
    .sort((a, b) => b.guests - a.guests);
}
