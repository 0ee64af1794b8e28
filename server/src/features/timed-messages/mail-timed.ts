import { timedText } from '@porchlight/shared/i18n/timed-texts';
import { DeliveryError } from '../../adapters/delivery-error.ts';
import type { Db, Row } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { stopMailUrl } from '../../domain/stays/stop-link.ts';
import type { Uses } from '../services.ts';
import { endOfItsDay, type Situation } from './plan.ts';
import { situationOf } from './situation.ts';
import { Wording } from './wording.ts';

type Sent = Row<'sentMessages'>;

export const mayMail = ({ status, isHeld, guestEmail, mailStoppedAt }: Row<'stays'>): boolean =>
  status === 'confirmed' && !isHeld && guestEmail !== '' && !mailStoppedAt;

export const updateSent = (db: Db, { stayId, templateId }: Pick<Sent, 'stayId' | 'templateId'>) =>
  db.updateTable('sentMessages').where((eb) => eb.and({ stayId, templateId }));

/** Whether it is still worth reading. */
export const isCurrent = (situation: Pick<Situation, 'stay' | 'property'>, sent: Sent): boolean =>
  now() <
  (sent.templateId === 'welcome' ? situation.stay.closesAt : endOfItsDay(situation, sent.sentAt));

/** As it would be worded now, since the dates or the language may have changed since it was posted. */
export function textNow({ templates }: Situation, wording: Wording, sent: Sent): string {
  const template = templates.find(({ _id }) => _id === sent.templateId);
  return template && sent.state !== 'mailed' ? wording.withLink(template) : sent.text;
}

export async function queueMail(db: Db, { stay, property }: Situation, sent: Sent): Promise<void> {
  await updateSent(db, sent)
    .set({ state: 'mailing', address: stay.guestEmail, problem: null })
    .execute();
  const payload = {
    stayId: stay.id,
    templateId: sent.templateId,
    addressDigest: digest(stay.guestEmail),
  };
  const id = `mail-timed ${Object.values(payload).join(' ')}`;
  await enqueue(db, 'mail-timed', payload, { id, userId: property.ownerId });
}

export async function mailTimedMessage(
  { db, mailer, publicUrl }: Uses<'db' | 'mailer' | 'publicUrl'>,
  { stayId, templateId, addressDigest }: Payloads['mail-timed'],
): Promise<void> {
  const stay = await db.selectFrom('stays').selectAll().where('id', '=', stayId).executeTakeFirst();
  const situation = stay && (await situationOf(db, stay));
  const sent = situation?.sent.find((it) => it.templateId === templateId);
  if (!situation || sent?.state !== 'mailing' || digest(sent.address) !== addressDigest) return;
  const { address } = sent;
  const settle = (outcome: Partial<Sent>) =>
    updateSent(db, sent).set(outcome).where('address', '=', address).execute();
  // While the mail server was away, the stay may have been cancelled or the day may have passed.
  if (
    !mayMail(situation.stay) ||
    situation.stay.guestEmail !== address ||
    !isCurrent(situation, sent)
  )
    return void (await settle(
      sent.problem ? { state: 'failed' } : { state: 'posted', address: '' },
    ));

  const wording = await Wording.of(db, publicUrl, situation);
  const { language, link } = wording;
  const property = situation.property.name;
  const ready = situation.templates.find(({ _id }) => _id === templateId)?.ready;
  const text = textNow(situation, wording, sent);
  const stopUrl = stopMailUrl(publicUrl, stayId, link);
  try {
    await mailer.send({
      id: `${stayId}.${templateId}.${addressDigest.slice(0, 12)}`,
      to: address,
      subject: timedText(language, `${ready ?? 'own'}.subject`, { property }),
      text: `${text}\n\n-- \n${timedText(language, 'mail.why', { property, link: stopUrl })}`,
      stopUrl,
    });
  } catch (error) {
    const isPermanent = error instanceof DeliveryError && error.isPermanent;
    const problem = (error as Error).message.replaceAll('\0', '').slice(0, 300);
    await settle({ problem, state: isPermanent ? 'failed' : 'mailing' });
    throw error;
  }
  await settle({ state: mailer.kind === 'smtp' ? 'mailed' : 'saved', text, problem: null });
}
