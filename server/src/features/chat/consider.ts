import type { ChatInput, Home, Offer } from '@porchlight/shared/contract';
import { type Analysis, analyse } from '../../assistant/analysis.ts';
import { verdictOn } from '../../assistant/assistant.ts';
import { reportsDanger } from '../../assistant/emergency-rules.ts';
import { needOf } from '../../assistant/needs.ts';
import type { Row } from '../../db/schema.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { saysUrgent, withoutUrgent } from '../../domain/conversations/says-urgent.ts';
import { phoneEntry } from '../../domain/knowledge/essential-entries.ts';
import { extrasFor } from '../../domain/knowledge/extras.ts';
import { describeProperty } from '../../domain/knowledge/guest-property.ts';
import { tourNamesAt } from '../../domain/knowledge/tours.ts';
import { unlocksWith } from '../../domain/stays/unlock.ts';
import type { Uses } from '../services.ts';
import { recentTurns } from './recent-turns.ts';
import { type StayVerdict, withStayTimes } from './stay-answer.ts';

type Services = Uses<'db' | 'knowledge' | 'model' | 'answering'>;

interface Asked extends Pick<ChatInput, 'faqId' | 'askHost'> {
  message: Analysis;
  /** The end of the thread, oldest first. */
  recent: Row<'messages'>[];
}

export interface Decision extends StayVerdict {
  offer?: Offer;
  /** What could unlock a stay now. */
  unlocksWith?: Home['unlocksWith'];
}

async function decide(
  { db, knowledge }: Services,
  conversation: Conversation,
  { message, recent, faqId, askHost }: Asked,
): Promise<Decision> {
  // Danger does not wait for a long list of FAQs to be read.
  if (!faqId && needOf(await message.needs()) === 'emergency') return verdictOn('emergency');

  const { property, stay, clearance, hasPerson } = conversation;
  const [assistant, extras, tourNames, { hostContact }, key] = await Promise.all([
    knowledge.assistantFor(property, conversation),
    extrasFor(db, conversation),
    tourNamesAt(db, property.id),
    describeProperty(db, property.id, conversation),
    unlocksWith(db, conversation),
  ]);
  const isForPerson = askHost || hasPerson;
  const general = await assistant.consider(message, {
    turns: recentTurns(recent, assistant.entries, conversation),
    isForPerson,
    tapped: assistant.entries.find(({ _id }) => _id === faqId),
    awaitsStay: key !== null || (stay !== undefined && clearance !== 'stay'),
    phone: phoneEntry(property, hostContact),
    extras,
    tourNames,
  });
  const verdict = isForPerson ? general : await withStayTimes(general, message, conversation);
  const offer = extras.find(({ _id }) => _id === verdict.offerId);
  // Only the host can lift a hold, so a guest who runs into it fetches them.
  const isHeldUp = stay?.isHeld && (verdict.reply === 'withheld' || verdict.isWayInWithheld);
  const alert = verdict.alert ?? (isHeldUp ? 'routine' : null);
  return { ...verdict, alert, offer, unlocksWith: key };
}

/** "Urgent" says how soon, and not what is wrong. The networks take it for a sign of a lock-out. */
async function decideUrgent(
  services: Services,
  conversation: Conversation,
  asked: Asked,
): Promise<Decision> {
  const rest = analyse(withoutUrgent(asked.message.text), asked.message.previous, services.model);
  if (!/\p{L}/u.test(rest.text)) return verdictOn('person');

  const decision = await decide(services, conversation, asked);
  if (decision.need === 'smalltalk') return verdictOn('person');
  if (decision.need === 'lockout') {
    const plain = await decide(services, conversation, { ...asked, message: rest });
    return { ...plain, alert: plain.alert ?? 'routine' };
  }
  return {
    ...decision,
    alert: decision.alert ?? (conversation.thread.alertedAt ? 'routine' : null),
  };
}

/** Decides what a message needs. A full queue turns away no guest in danger or outside. */
export async function consider(
  services: Services,
  conversation: Conversation,
  asked: Asked,
): Promise<Decision> {
  if (reportsDanger(asked.message)) return verdictOn('emergency');

  try {
    return await services.answering.run(() =>
      (saysUrgent(asked.message.text) ? decideUrgent : decide)(services, conversation, asked),
    );
  } catch (error) {
    const need = needOf(await analyse(asked.message.text, asked.message.previous).needs());
    if (need !== 'emergency' && need !== 'lockout') throw error;
    return verdictOn(need);
  }
}
