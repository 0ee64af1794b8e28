import { fromNow, HOUR } from '../../db/time.ts';
import { countAttempt } from '../../domain/base/attempts.ts';
import type { Listener } from '../../domain/base/changes.ts';
import { Duty } from '../../domain/properties/duty.ts';
import { questionsAt } from '../../domain/stays/questions.ts';
import { alertPeople, alertTeam } from './alert-team.ts';
import { alertAfterNight } from './held-alerts.ts';

export const alertToGuessing: Listener<'pin.guessed'> = (tx, { propertyId }) =>
  alertTeam(tx, { reason: 'pin', propertyId });

/** At once, and again when a stay in question should open. A guest may be without their code, so it never waits for the morning. */
export const alertToQuestions: Listener<'calendar.applied'> = async (tx, { propertyId, asked }) => {
  const questions = await questionsAt(tx, propertyId);
  const first = questions.find(({ id, question }) => !asked.includes(`${id} ${question}`));
  if (!first) return;
  await alertTeam(tx, { reason: 'stay', propertyId });
  if (first.opensAt > fromNow(HOUR))
    await alertTeam(tx, { reason: 'stay', propertyId }, Date.parse(first.opensAt));
};

export const alertToCutOff: Listener<'stay.cutOff'> = (tx, { propertyId, stayId }) =>
  alertTeam(tx, { reason: 'stay', propertyId, stayId });

/** Guests who take it back and say it again are news only once an hour. */
export const alertToLeaving: Listener<'stay.left'> = async (tx, { propertyId, stayId }) => {
  const { count } = await countAttempt(tx, { key: `left ${stayId}`, windowMs: HOUR });
  if (count === 1)
    await alertAfterNight(tx, await Duty.at(tx, propertyId), {
      reason: 'left',
      propertyId,
      stayId,
    });
};

export const alertToSecrets: Listener<'texts.restricted'> = async (tx, { propertyId }) => {
  await alertAfterNight(tx, await Duty.at(tx, propertyId), { reason: 'secret', propertyId });
};

export const alertToProblem: Listener<'problem.reported'> = (tx, { propertyId, taskId }) =>
  alertTeam(tx, { reason: 'problem', propertyId, taskId });

export const alertToAssignment: Listener<'thread.assigned'> = async (
  tx,
  { thread, assigneeId },
) => {
  const { id: threadId, propertyId } = thread;
  await alertPeople(tx, await Duty.at(tx, propertyId), [assigneeId], {
    reason: 'assigned',
    propertyId,
    threadId,
  });
};
