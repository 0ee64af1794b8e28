import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { HOUR, now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { threadOfStay } from '../../domain/conversations/conversations.ts';
import { postMessage } from '../../domain/conversations/post-message.ts';
import { templatesOf } from '../../domain/knowledge/templates.ts';
import { addDays, momentAt } from '../../domain/properties/local-time.ts';
import { lockProperty } from '../../domain/properties/properties.ts';
import { conversationCutoff } from '../../domain/stays/phases.ts';
import type { Uses } from '../services.ts';
import { mayMail, queueMail } from './mail-timed.ts';
import { nextDue, planOf, type Situation, type Step } from './plan.ts';
import { situationOf } from './situation.ts';
import { Wording } from './wording.ts';

const timedStaysAt = (db: Db, propertyId: string) =>
  db
    .selectFrom('stays')
    .selectAll()
    .where((eb) => eb.and({ propertyId, status: 'confirmed' }))
    .where('messagesFrom', 'is not', null)
    .where('closesAt', '>', conversationCutoff());

/** Follows whatever could move a message. The job that was waiting for the old time finds nothing to do. */
export async function replanMessages(
  tx: Tx,
  { propertyId }: { propertyId: string },
): Promise<void> {
  if (await timedStaysAt(tx, propertyId).limit(1).executeTakeFirst())
    await enqueue(tx, 'timed-messages', { propertyId });
}

async function send(tx: Tx, publicUrl: string, situation: Situation, { template, dueAt }: Step) {
  const { stay } = situation;
  const wording = await Wording.of(tx, publicUrl, situation);
  const wordings = wording.all(template);
  const language = wording.languageOf(template);
  const row = await tx
    .insertInto('sentMessages')
    .values({
      stayId: stay.id,
      templateId: template._id,
      name: template.name,
      text: wording.withLink(template),
      state: 'posted',
      dueAt,
      sentAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await postMessage(tx, (await threadOfStay(tx, stay)).id, {
    author: 'timer',
    text: wordings[language] ?? '',
    language,
    attachments: toJson({ wordings, times: wording.timesIn(template) }),
    origin: { via: 'timer' },
  });
  if (mayMail(stay)) await queueMail(tx, situation, row);
  return row;
}

/** Sends what is due at one stay, and returns what it has not had. */
async function catchUp(tx: Tx, publicUrl: string, situation: Situation): Promise<Step[]> {
  const plan = planOf(situation, now());
  const step = nextDue(plan);
  if (!step) return plan;
  const sent = [...situation.sent, await send(tx, publicUrl, situation, step)];
  return catchUp(tx, publicUrl, { ...situation, sent });
}

/** An address that is added or corrected after the welcome has not had the link. */
async function welcomeNewAddress(tx: Tx, situation: Situation): Promise<void> {
  const { stay, sent } = situation;
  const welcome = sent.find(({ templateId }) => templateId === 'welcome');
  if (welcome && mayMail(stay) && welcome.address !== stay.guestEmail && stay.closesAt > now())
    await queueMail(tx, situation, welcome);
}

const nextHour = () => new Date((Math.floor(Date.now() / HOUR) + 1) * HOUR).toISOString();

/** Sends what is due at a property, and queues itself for what is next. The property's row keeps instances apart. */
export function sendDueMessages(
  { write, publicUrl }: Uses<'write' | 'publicUrl'>,
  { propertyId }: Payloads['timed-messages'],
  jobId: string,
): Promise<void> {
  return write(async (tx) => {
    if (!(await timedStaysAt(tx, propertyId).limit(1).executeTakeFirst())) return;
    const property = await lockProperty(tx, propertyId);
    const templates = await templatesOf(tx, property.ownerId);
    const lead = Math.min(...templates.map(({ days }) => days), 0);
    let next: string | undefined;
    for (const stay of await timedStaysAt(tx, propertyId).orderBy('checkIn').execute()) {
      // A calendar may reach years ahead, and nothing of this stay or a later one comes before that.
      if (next && next < momentAt(property, addDays(stay.checkIn, lead), '00:00')) break;
      const situation = await situationOf(tx, stay, { property, templates });
      await welcomeNewAddress(tx, situation);
      const waiting = (await catchUp(tx, publicUrl, situation)).filter(
        ({ state }) => state !== 'skipped',
      );
      [next] = [
        next,
        ...waiting.map(({ state, dueAt }) => (state === 'held' ? nextHour() : dueAt)),
      ].sort();
    }
    if (!next) return;
    // A job that a wrong clock has made run early is still in the queue under this very id.
    const id = `timed-messages ${propertyId} ${next}`;
    const place = { id: id === jobId ? `${id} again` : id, delayMs: Date.parse(next) - Date.now() };
    await enqueue(tx, 'timed-messages', { propertyId }, place);
  });
}
