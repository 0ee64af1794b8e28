import type { Notice, Offer, Outcome } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { narrowest } from '@porchlight/shared/rules/visibility';
import { type Analysis, analyse } from '../../assistant/analysis.ts';
import { asksToGetIn, fittingOffer, isAbout, subjectsOf } from '../../assistant/subject.ts';
import type { Db } from '../../db/schema.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { extrasFor } from '../../domain/knowledge/extras.ts';
import { currentNotices } from '../../domain/knowledge/notices.ts';
import { sayMoment } from '../../domain/properties/local-time.ts';
import { mayUnlock } from '../../domain/stays/unlock.ts';
import type { Uses } from '../services.ts';
import type { ComposedReply } from './compose-reply.ts';

/** What goes along with a reply, whoever words it. */
interface Additions {
  offer?: Offer;
  notices: Notice[];
  /** Why the way in is not told yet. */
  lock?: { text: string; needsPin: boolean };
}

export const NO_ADDITIONS: Additions = { notices: [] };
const TAKES_ADDITIONS: Outcome[] = ['answer', 'suggest', 'unknown', 'host'];

async function lockOf(db: Db, conversation: Conversation, language: Language) {
  const { stay, property, clearance } = conversation;
  if (stay && clearance !== 'stay') {
    const time = sayMoment(property, stay.opensAt, language);
    return { text: serverText(language, 'reply.opensAt', { time }), needsPin: false };
  }
  if (!(await mayUnlock(db, conversation.caller))) return undefined;
  return { text: serverText(language, 'reply.needsPin'), needsPin: true };
}

export async function findAdditions(
  { db, embeddings: { ofMessages: embed } }: Uses<'db' | 'embeddings'>,
  conversation: Conversation,
  message: Analysis,
  outcome: Outcome,
  language: Language,
): Promise<Additions> {
  if (!TAKES_ADDITIONS.includes(outcome)) return NO_ADDITIONS;
  const offers = await extrasFor(db, conversation);
  const posted = await currentNotices(db, conversation, 'chat');
  const lock = await lockOf(db, conversation, language);
  if (offers.length + posted.length === 0 && !lock) return NO_ADDITIONS;

  const reading = await message.read(embed);
  const notices: Notice[] = [];
  for (const notice of posted) {
    if (isAbout(reading, subjectsOf(await analyse(notice.text).read(embed)))) notices.push(notice);
  }
  return {
    notices,
    offer: fittingOffer(message, reading, offers),
    lock: asksToGetIn(message, reading) ? lock : undefined,
  };
}

/** An answer keeps its words and gains the additions. Where there is no answer, they are the reply. */
export function withAdditions(
  reply: ComposedReply,
  { offer, notices, lock }: Additions,
): ComposedReply {
  const { outcome, language, attachments } = reply;
  const base = {
    ...reply,
    offer,
    visibility: narrowest([reply.visibility, ...notices.map(({ visibility }) => visibility)]),
    attachments: {
      ...attachments,
      notices: notices.length > 0 ? notices.map(({ text }) => text) : undefined,
      needsPin: lock?.needsPin,
    },
  };
  // Someone who is locked out still gets the host.
  if (lock && (outcome === 'answer' || outcome === 'host')) {
    return { ...base, note: [reply.note, lock.text].filter(Boolean).join(' ') };
  }
  if (lock) return { ...base, outcome: 'suggest', sources: [], content: lock.text };
  if (!offer || outcome === 'answer') return base;
  return { ...base, outcome: 'suggest', content: serverText(language, 'reply.offer') };
}
