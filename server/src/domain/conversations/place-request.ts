import type {
  ExtraDetails,
  GuestRequest,
  RequestResult,
  RequestTerms,
  StayEnd,
} from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { type ServerTextKey, serverText } from '@porchlight/shared/i18n/server-texts';
import { toJson } from '../../db/json.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import { titleIn } from '../knowledge/offer-title.ts';
import type { Conversation } from './conversations.ts';
import { lockThread, postMessage } from './post-message.ts';

/** Its terms are copied: a request must still read right after its subject has changed. */
type Subject = { _id: string; name: string; price?: NonNullable<GuestRequest['price']> } & Partial<
  Pick<ExtraDetails, 'kind' | 'time' | 'paymentUrl'>
>;

type Asked = RequestTerms & Pick<GuestRequest, 'kind' | 'note'> & { language: Language };

const MOVES: Partial<Record<ExtraDetails['kind'], StayEnd>> = {
  'early-check-in': 'checkIn',
  'late-check-out': 'checkOut',
};

const MAX_NOTE_CHARACTERS = 10_000;

function assertPrice({ price }: Subject, shown: RequestTerms['price']): void {
  if (shown === undefined) return;
  const isSame =
    shown?.amount === price?.amount &&
    shown?.currency === price?.currency &&
    (!shown?.per || shown.per === price?.per);
  if (isSame) return;
  const current = price ? `${price.amount} ${price.currency}` : 'not given';
  throw new AppError('PRICE_CHANGED', `The price has changed, and is now ${current}.`);
}

/** Asking for what is open or approved makes no second request. It only adds its note. */
export async function placeRequest(
  tx: Tx,
  { thread: { id: threadId, guestId, propertyId }, guestIds }: Conversation,
  subject: Subject,
  { kind, note, language, price: shown, again }: Asked,
): Promise<RequestResult> {
  assertPrice(subject, shown);
  const { _id: subjectId, name: title, price } = subject;
  const shownTitle = await titleIn(tx, language, { kind, propertyId, subjectId, title });
  const say = (requestId: string | undefined, ...keys: ServerTextKey[]) =>
    postMessage(tx, threadId, {
      author: 'system',
      text: keys.map((key) => serverText(language, key, { title: shownTitle, note })).join('\n'),
      language,
      requestId,
      origin: { via: 'request' },
    });
  if (!guestId) {
    await say(undefined, 'request.previewed');
    return 'preview';
  }

  await lockThread(tx, threadId);
  const earlier = await tx
    .selectFrom('requests')
    .select(['id', 'note', 'status'])
    .where('guestId', 'in', guestIds)
    .where('subjectId', '=', subjectId)
    .where('status', 'in', again ? ['open'] : ['open', 'approved'])
    .orderBy((eb) => eb('status', '=', 'open'), 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!earlier) {
    const request = { id: newId(), guestId, propertyId, subjectId, kind, title, note };
    const terms = {
      price: price && toJson(price),
      moves: subject.kind && MOVES[subject.kind],
      usualTime: subject.time,
      paymentUrl: subject.paymentUrl,
    };
    await tx
      .insertInto('requests')
      .values({ ...request, ...terms, status: 'open', createdAt: now() })
      .execute();
    tx.record({ type: 'request.changed', propertyId, requestId: request.id, isNew: true });
    await (note
      ? say(request.id, 'request.sent', 'request.note')
      : say(request.id, 'request.sent'));
    return 'placed';
  }

  const isRepeat = `\n${earlier.note}`.endsWith(`\n${note}`);
  if (!note || isRepeat) return earlier.status === 'open' ? 'open' : 'approved';
  const notes = `${earlier.note}\n${note}`.trimStart();
  if (notes.length > MAX_NOTE_CHARACTERS)
    throw new AppError('TOO_MANY', `A request holds ${MAX_NOTE_CHARACTERS} characters of notes.`);
  await tx.updateTable('requests').set({ note: notes }).where('id', '=', earlier.id).execute();
  tx.record({ type: 'request.changed', propertyId, requestId: earlier.id });
  await say(earlier.id, 'request.noted');
  return 'noted';
}
