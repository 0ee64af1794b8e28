import type { Home, HomeStay, StayEnd } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Starter } from '@porchlight/shared/rules/needs';
import { type Phase, phaseAt } from '@porchlight/shared/rules/stay-phase';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { maySendPhotos } from '../../domain/conversations/photos.ts';
import { hasTrouble } from '../../domain/conversations/thread-state.ts';
import { extrasFor, orderDeadline } from '../../domain/knowledge/extras.ts';
import { describeProperty } from '../../domain/knowledge/guest-property.ts';
import { titleIn } from '../../domain/knowledge/offer-title.ts';
import { zoneOf } from '../../domain/properties/local-time.ts';
import { lookOf } from '../../domain/properties/look.ts';
import type { GuestStay } from '../../domain/stays/guests.ts';
import { awaitsForm, conversationEndOf, phaseStartsOf } from '../../domain/stays/phases.ts';
import { unlocksWith } from '../../domain/stays/unlock.ts';
import type { Uses } from '../services.ts';
import { startersFor } from './starters.ts';

const MAX_REQUESTS = 20;

function presentStay(stay: GuestStay, { property, stayTimes }: Conversation): HomeStay {
  const dayOf = (end: StayEnd) => ({
    date: stay[end],
    time: stayTimes?.timeOf(end)?.value ?? null,
  });
  return {
    ...stay,
    checkIn: dayOf('checkIn'),
    checkOut: dayOf('checkOut'),
    timeZone: zoneOf(property),
    phaseStarts: phaseStartsOf(stay, property),
    awaits: stay.isHeld ? 'host' : awaitsForm(stay) ? 'form' : null,
    hasLeft: stay.leftAt !== null,
    form: { ...stay, mode: property.arrivalForm, isSent: stay.formSentAt !== null },
    conversationEndsAt: conversationEndOf(stay),
  };
}

function isTimely(starter: Starter, phase: Phase | undefined): boolean {
  if (phase === 'after') return starter === 'contact';
  return starter !== 'checkIn' || (phase !== 'staying' && phase !== 'departure');
}

async function requestsOf(db: Db, { guestIds, property }: Conversation, language: Language) {
  const rows = await db
    .selectFrom('requests')
    .selectAll()
    .where('guestId', 'in', ['', ...guestIds])
    .orderBy('id', 'desc')
    .limit(MAX_REQUESTS)
    .execute();
  const requests: Home['requests'] = [];
  for (const row of rows) {
    const currency = fromJson(row.price)?.currency;
    const sum = row.total && currency ? { amount: row.total, currency } : null;
    requests.push({
      ...row,
      _id: row.id,
      title: await titleIn(db, language, row),
      sum,
      time: row.approvedTime,
      paymentUrl: sum && !property.platformSafe ? row.paymentUrl : null,
    });
  }
  return requests;
}

export async function readHome(
  services: Uses<'db' | 'knowledge' | 'viator'>,
  conversation: Conversation,
  language: Language,
): Promise<Home> {
  const { db } = services;
  const { caller, property, booking, stay } = conversation;
  const described = await describeProperty(db, property.id, conversation);
  const extras = await extrasFor(db, conversation, language);
  const starters = await startersFor(services, conversation, described.hostContact);
  const phase = booking && phaseAt(phaseStartsOf(booking, property), Date.now());
  const mayReview = booking && !stay && property.reviewUrl && !(await hasTrouble(db, booking.id));
  const accessEndsAt = caller.kind === 'guest' ? caller.expiresAt : null;
  return {
    ...described,
    ...(await lookOf(db, property)),
    stay: booking ? presentStay(booking, conversation) : null,
    unlocksWith: await unlocksWith(db, conversation),
    starters: starters.filter((starter) => isTimely(starter, phase)),
    extras: extras.map((extra) => ({ ...extra, orderBy: orderDeadline(extra, conversation) })),
    requests: await requestsOf(db, conversation, language),
    reviewUrl: mayReview ? property.reviewUrl : null,
    maySendPhotos: maySendPhotos(conversation),
    platformSafe: property.platformSafe === 1,
    keptUntil: accessEndsAt ?? (booking ? conversationEndOf(booking) : null),
  };
}
