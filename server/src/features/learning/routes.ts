import { closeQuestions } from '../../domain/conversations/open-questions.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { groupQuestions } from './group-questions.ts';
import { answerQuestions, attachPhrasings } from './teach.ts';

export const learningRoutes: Routes<Uses<'db' | 'write' | 'model'>> = (route, services) => {
  const { db, write } = services;

  route('GET /api/learning', { perMinute: 60 }, ({ caller }) => groupQuestions(services, caller));

  route('POST /api/learning/answer', async ({ caller, body }) => ({
    told: await write((tx) => answerQuestions(tx, caller, body)),
  }));

  route('POST /api/learning/attach', ({ caller, body }) =>
    write((tx) => attachPhrasings(tx, caller, body)),
  );

  route('POST /api/learning/dismiss', async ({ caller, body }) => {
    const mine = propertyIdsFor(db, caller, 'inbox:write');
    await write((tx) => closeQuestions(tx, mine, body.questionIds));
  });
};
