import type { Parsed, TimedMessage, UnsentMessage } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';
import { lockStay } from '../../domain/stays/edit-stays.ts';
import type { Uses } from '../services.ts';
import { isCurrent, mayMail, queueMail, textNow, updateSent } from './mail-timed.ts';
import { planOf, type Situation } from './plan.ts';
import { situationOf } from './situation.ts';
import { Wording } from './wording.ts';

type Services = Uses<'db' | 'publicUrl'>;
type Sent = Row<'sentMessages'>;

const hasNotArrived = ({ state, problem }: Sent) =>
  state === 'mailing' ? problem !== null : state !== 'mailed' && state !== 'handled';

const presentSent = (situation: Situation, wording: Wording, sent: Sent): TimedMessage => ({
  ...sent,
  ready: situation.templates.find(({ _id }) => _id === sent.templateId)?.ready ?? null,
  time: sent.sentAt,
  text: textNow(situation, wording, sent),
});

const staysFor = ({ db }: Services, actor: Actor) =>
  db
    .selectFrom('stays')
    .selectAll()
    .where('mergedIntoId', 'is', null)
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'stays:read'));

export async function listMessages(
  services: Services,
  actor: Actor,
  id: string,
): Promise<TimedMessage[]> {
  const { db, publicUrl } = services;
  const stay = await staysFor(services, actor)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('stay'));
  const situation = await situationOf(db, stay);
  const wording = await Wording.of(db, publicUrl, situation);
  const unsent = planOf(situation, now()).map(
    ({ template, dueAt, state }): TimedMessage => ({
      ...template,
      templateId: template._id,
      state: state === 'due' ? 'planned' : state,
      time: state === 'due' ? now() : dueAt,
      text: wording.withLink(template),
      problem: null,
    }),
  );
  const sent = situation.sent.map((row) => presentSent(situation, wording, row));
  return [...sent, ...unsent].sort((a, b) => a.time.localeCompare(b.time));
}

/** A guest who has opened the link reads their messages there, so only a failed mail is the host's concern. */
export async function listUnsent(services: Services, actor: Actor): Promise<UnsentMessage[]> {
  const { db, publicUrl } = services;
  const troubled = db.selectFrom('sentMessages').select('stayId').where('problem', 'is not', null);
  const stays = await staysFor(services, actor)
    .where('status', '=', 'confirmed')
    .where('closesAt', '>', fromNow(-2 * DAY))
    .where(
      'id',
      'in',
      db.selectFrom('sentMessages').select('stayId').where('state', '!=', 'mailed'),
    )
    .where((eb) => eb('openedAt', 'is', null).or('id', 'in', troubled))
    .orderBy('checkIn')
    .execute();
  const unsent: UnsentMessage[] = [];
  for (const stay of stays) {
    const situation = await situationOf(db, stay);
    const latest = situation.sent.findLast((sent) => isCurrent(situation, sent));
    if (!latest || !hasNotArrived(latest) || (stay.mailStoppedAt && !latest.problem)) continue;
    const message = presentSent(situation, await Wording.of(db, publicUrl, situation), latest);
    const { id: _id, name } = situation.property;
    unsent.push({ ...stay, ...message, stayId: stay.id, property: { _id, name } });
  }
  return unsent;
}

export async function followUp(
  tx: Tx,
  actor: Actor,
  stayId: string,
  { templateId, action }: Parsed<'POST /api/stays/:id/messages', 'body'>,
): Promise<void> {
  const situation = await situationOf(tx, await lockStay(tx, actor, stayId));
  const sent = situation.sent.find((it) => it.templateId === templateId);
  if (!sent) throw notFound('message');
  if (!hasNotArrived(sent)) return;
  if (action === 'handled')
    return void (await updateSent(tx, sent).set({ state: 'handled' }).execute());
  if (!mayMail(situation.stay) || !isCurrent(situation, sent))
    throw new AppError(
      'NOT_MAILABLE',
      'The stay has no address that takes mail, or the day of this message is over.',
    );
  await queueMail(tx, situation, sent);
}
