import { serverText } from '@porchlight/shared/i18n/server-texts';
import { isLive } from '@porchlight/shared/rules/stay-status';
import type { Row } from '../../db/schema.ts';
import { nameOf } from '../../domain/accounts/present-user.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { taskFromMessage } from '../../domain/cleaning/edit-tasks.ts';
import { recordProgress } from '../../domain/cleaning/turnovers.ts';
import { type Conversation, resumeConversation } from '../../domain/conversations/conversations.ts';
import { placeRequest } from '../../domain/conversations/place-request.ts';
import { postMessage } from '../../domain/conversations/post-message.ts';
import { addNote } from '../../domain/conversations/teamwork.ts';
import { extrasAt } from '../../domain/knowledge/extras.ts';
import { dateAt } from '../../domain/properties/local-time.ts';
import {
  propertiesFor,
  propertyIdsFor,
  type UserActor,
} from '../../domain/properties/permissions.ts';
import { addStay, editStay, findClash, insertStay } from '../../domain/stays/edit-stays.ts';
import { createGuest } from '../../domain/stays/guests.ts';
import { listStays } from '../../domain/stays/list-stays.ts';
import { refreshWindows } from '../../domain/stays/windows.ts';
import type { Uses } from '../../features/services.ts';
import { PORTFOLIO } from './portfolio.ts';

type Services = Uses<'db' | 'write' | 'publicUrl'>;

const GUESTS = [
  'Clara',
  'Jonas',
  'Amélie',
  'Piotr',
  'Sofia',
  'Daan',
  'Lucía',
  'Oliver',
  'Giulia',
  'Noor',
  'Henrik',
];

/** Each home's stays, in days from today. The first homes have a turnover today, most with guests to follow. */
function nightsAt(home: number): [checkIn: number, checkOut: number][] {
  if (home < 4)
    return [
      [-3 - home, 0],
      [0, 3 + home],
      [9, 13],
    ];
  if (home < 6)
    return [
      [-4, 0],
      [2, 7],
    ];
  if (home === 6)
    return [
      [0, 5],
      [8, 12],
    ];
  const leaving = 1 + (home % 5);
  return [
    [-1 - (home % 3), leaving],
    [leaving + (home % 2), leaving + 5],
  ];
}

const WAITING = [
  { home: 8, language: 'en', text: 'There is no hot water since this morning.', isFault: true },
  { home: 15, language: 'de', text: 'Können wir für morgen ein Kinderbett bekommen?' },
  { home: 19, language: 'en', text: 'Could we have an invoice for our company?' },
] as const;
const ASKS_TO_LEAVE_LATE = 10;
const TO_CONFIRM = 6;

/** Returns the stay that is there now, or that comes today. */
async function addStays(
  tx: Tx,
  host: UserActor,
  home: Row<'properties'>,
  at: number,
): Promise<string | undefined> {
  let present: string | undefined;
  for (const [turn, days] of nightsAt(at).entries()) {
    const [checkIn = '', checkOut = ''] = days.map((offset) => dateAt(home, offset));
    const place = { propertyId: home.id, checkIn, checkOut };
    // A stay that was added while trying things out keeps its dates.
    if (await findClash(tx, place)) continue;
    const guestName = `${GUESTS[(3 * at + turn) % GUESTS.length]} (demo)`;
    const id = await addStay(tx, {
      ...place,
      guestName,
      guestCount: 1 + ((at + turn) % 4),
      hasTimedMessages: false,
    });
    if (days[0] <= 0 && days[1] > 0) present = id;
    if (days[1] === 0 && at === 3) {
      await refreshWindows(tx, place);
      await recordProgress(tx, propertyIdsFor(tx, host, 'cleaning:write'), id, 'Rosa (demo)', {
        isDone: true,
      });
    }
  }
  if (at >= PORTFOLIO.length - TO_CONFIRM) {
    const dates = { checkIn: dateAt(home, 14 + (at % 4)), checkOut: dateAt(home, 20) };
    await insertStay(tx, home, {
      ...dates,
      status: 'unconfirmed',
      reference: 'Demo booking',
      messagesFrom: null,
    });
  }
  return present;
}

async function joinStay({ db, write }: Services, stayId: string): Promise<Conversation> {
  const link = db.selectFrom('accessCodes').selectAll().where('stayId', '=', stayId);
  const { guest } = await createGuest(db, write, await link.executeTakeFirstOrThrow());
  return resumeConversation(db, guest, {});
}

async function addWork(
  services: Services,
  host: SignedInUser,
  stays: (string | undefined)[],
): Promise<void> {
  const { db, write } = services;
  for (const [at, stayId] of stays.entries()) {
    // The guests of the first homes have not opened their links.
    if (!stayId || at < 3) continue;
    const conversation = await joinStay(services, stayId);
    const { thread, property } = conversation;
    const asked = WAITING.find(({ home }) => home === at);
    const [extra] = at === ASKS_TO_LEAVE_LATE ? await extrasAt(db, [property.id]) : [];

    await write(async (tx) => {
      if (extra)
        await placeRequest(tx, conversation, extra, {
          kind: 'extra',
          note: 'Our flight is at five.',
          language: 'en',
        });
      if (!asked) return;
      const { text, language } = asked;
      const { id } = await postMessage(tx, thread.id, {
        author: 'guest',
        text,
        language,
        origin: { via: 'chat', alert: 'routine' },
      });
      const reply = {
        text: serverText(language, 'reply.host'),
        language,
        replyTo: id,
        outcome: 'host',
        alert: 'routine',
      } as const;
      await postMessage(tx, thread.id, { ...reply, author: 'assistant', origin: { via: 'chat' } });
      if (!('isFault' in asked)) return;
      await addNote(
        tx,
        thread,
        host.user,
        'The boiler was serviced in spring. Try the reset button first.',
      );
      await taskFromMessage(tx, [property.id], id, nameOf(host.user));
    });
  }
}

/** Today's arrivals, turnovers and waiting guests, however long ago the demo was last run. */
export async function addWorkingDay(services: Services, host: SignedInUser): Promise<void> {
  const { db, write, publicUrl } = services;
  const homes = (await propertiesFor(db, host, 'stays:write')).filter(({ name }) =>
    PORTFOLIO.includes(name),
  );
  const earlier = (await listStays(db, publicUrl, host, {})).filter(
    (stay) =>
      isLive(stay) &&
      homes.some(({ id }) => id === stay.property._id) &&
      /demo/i.test(stay.guestName + stay.reference),
  );
  const today = dateAt({ timeZone: 'Europe/Lisbon' });
  if (earlier.some(({ property, checkIn }) => property.name === PORTFOLIO[0] && checkIn === today))
    return;

  const stays = await write(async (tx) => {
    for (const { _id } of earlier) await editStay(tx, host, _id, { status: 'cancelled' });
    const present = [];
    for (const home of homes) {
      const at = PORTFOLIO.indexOf(home.name);
      present[at] = await addStays(tx, host, home, at);
    }
    return present;
  });
  await addWork(services, host, stays);
}
