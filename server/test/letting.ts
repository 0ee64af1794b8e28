import { readOutbox } from './outbox.ts';
import { startWithHome, travelTo } from './start-app.ts';

export const EMAIL = 'mara@example.com';

/** A home in Paris, at noon UTC on Monday 1 March 2027. Its usual stay is from the 10th to the 14th. */
export async function startLetting(fields, settings) {
  travelTo('2027-03-01T12:00:00Z');
  const w = await startWithHome(
    { timeZone: 'Europe/Paris', country: 'FR', faqs: [], ...fields },
    settings,
  );
  const { owner, propertyId, succeed } = w;
  await w.essentials(owner, propertyId, {
    checkIn: '16:00',
    checkOut: '11:00',
    doorCode: '4821',
    wifiPassword: 'low-tide-lantern',
  });
  return {
    ...w,
    book: (more, checkIn = '2027-03-10', checkOut = '2027-03-14') =>
      w.stay(owner, propertyId, checkIn, checkOut, { guestName: 'Mara', ...more }),
    edit: ({ _id }, changes) => succeed(owner.put(`/api/stays/${_id}`, changes)),
    reread: ({ _id }) => succeed(owner.get(`/api/stays/${_id}`)),
    setUp: (settings) => succeed(owner.put(`/api/guest-page/${propertyId}`, settings)),
    homeOf: (guest) => succeed(guest.get(`/ai/home?threadId=${guest.thread_id}`)),
    mails: (address = EMAIL) => readOutbox(w.settings.DATA_DIR, address),
    /** Moves the clock to each of these times, in UTC, and does the jobs that are due. */
    async live(...times) {
      for (const time of times.length > 0 ? times : [undefined]) {
        if (time) travelTo(`2027-${time}:00Z`);
        await w.jobs.drain();
      }
    },
  };
}

export const contentsOf = async (guest) =>
  (await guest.history()).messages.map(({ content }) => content);
