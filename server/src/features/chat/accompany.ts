import type { Notice, Offer, Outcome } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { narrowest } from '@porchlight/shared/rules/visibility';
import { asksToGetIn, fittingOffer, isAbout, subjectsOf } from '../../assistant/subject.ts';
import type { Context } from '../context.ts';
import { currentNotices } from '../essentials/notices.ts';
import { sayMoment } from '../properties/local-time.ts';
import { offersAt } from '../requests/extras.ts';
import { mayUnlock } from '../stays/unlock.ts';
import type { ComposedReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';

/** What goes along with a reply, whoever words it. */
interface Company {
  offer?: Offer;
  notices: Notice[];
  /** Why the way in is not told yet. */
  lock?: { text: string; needsPin: boolean };
}

const INVITES_COMPANY: Outcome[] = ['answer', 'suggest', 'unknown', 'host'];

async function lockOf({ db }: Context, conversation: Conversation, language: Language) {
  const { stay, property, clearance } = conversation;
  if (stay && clearance !== 'stay') {
    const time = sayMoment(property, stay.opensAt, language);
    return { text: serverText(language, 'reply.opensAt', { time }), needsPin: false };
  }
  if (!(await mayUnlock(db, conversation))) return undefined;
  return { text: serverText(language, 'reply.needsPin'), needsPin: true };
}

export async function findCompany(
  context: Context,
  conversation: Conversation,
  { message, askHost }: { message: string; askHost?: boolean },
  { outcome, language }: { outcome: Outcome; language: Language },
): Promise<Company> {
  const { db, library } = context;
  const { property, clearance, hasPerson } = conversation;
  if (askHost || hasPerson || !INVITES_COMPANY.includes(outcome)) return { notices: [] };

  const offers = clearance === 'public' ? [] : await offersAt(db, property.id);
  const posted = await currentNotices(db, conversation);
  const lock = await lockOf(context, conversation, language);
  if (offers.length + posted.length === 0 && !lock) return { notices: [] };

  const reading = await library.reading(message);
  const notices: Notice[] = [];
  for (const notice of posted) {
    if (isAbout(reading, subjectsOf(await library.reading(notice.text)))) notices.push(notice);
  }
  return {
    notices,
    offer: fittingOffer(message, reading, offers),
    lock: asksToGetIn(message, reading) ? lock : undefined,
  };
}

/** An answer keeps its words and gains company. Where there is no answer, the company is the reply. */
export function accompany(reply: ComposedReply, { offer, notices, lock }: Company): ComposedReply {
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
