import { closeQuestions } from '../../domain/conversations/open-questions.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import type { Router } from '../../http/router.ts';
import type { Uses } from '../services.ts';
import { groupQuestions } from './group-questions.ts';
import { answerQuestions, attachPhrasings } from './teach.ts';

export function learningRoutes(route: Router, services: Uses<'db' | 'write' | 'embeddings'>): void {
  const { db, write } = services;

  route('GET /api/learning', { perMinute: 60 }, ({ caller }) => groupQuestions(services, caller));

  route('POST /api/learning/answer', async ({ caller, body }) => ({
    told: await write((tx) => answerQuestions(tx, caller, body)),
  }));

  route('POST /api/learning/attach', ({ caller, body }) =>
    write((tx) => attachPhrasings(tx, caller, body)),
  );

  route('POST /api/learning/dismiss', async ({ caller, body }) => {
    await closeQuestions(db, propertyIdsFor(db, caller, 'inbox:write'), body.questionIds);
  });
}
