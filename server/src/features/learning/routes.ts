import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { groupQuestions } from './group-questions.ts';
import { closeQuestions } from './open-questions.ts';
import { answerQuestions, attachPhrasings } from './teach.ts';

export function learningRoutes(route: Router, context: Context): void {
  const { db } = context;

  route('GET /api/learning', ({ caller }) => groupQuestions(context, caller.id), { perMinute: 60 });

  route('POST /api/learning/answer', async ({ caller, body }) => ({
    told: await answerQuestions(context, caller.user, body),
  }));

  route('POST /api/learning/attach', ({ caller, body }) =>
    attachPhrasings(db, caller.user, body).then(() => DONE),
  );

  route('POST /api/learning/dismiss', async ({ caller, body }) => {
    await closeQuestions(db, propertyIdsOf(db, caller.id), body.questionIds);
    return DONE;
  });
}
