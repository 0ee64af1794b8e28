import { describe, expect, test } from 'vitest';
import { reservation } from '../../../test/feeds.ts';
import { travel, travelTo } from '../../../test/start-app.ts';
import { startSynced } from '../../../test/synced-home.ts';
import { startReceiver } from '../../../test/webhook-receiver.ts';
import { HOUR } from '../../db/time.ts';

const ASK = 'What is the door code?';
const CLOSED = 'CLOSED - Not available';
const tomorrow = (uid, summary, ...more) => [uid, '2027-03-11', '2027-03-14', summary, ...more];

/** Its first stay is confirmed, and open from two days before. */
async function start(platform, events) {
  const w = await startSynced(platform, events);
  await w.essentials(w.owner, w.propertyId, {}, { opensHoursBefore: 48 });
  const webhook = await startReceiver();
  await w.succeed(w.owner.put('/api/alerts', { webhookUrl: webhook.url }));
  const edit = ({ _id }, body) => w.succeed(w.owner.put(`/api/stays/${_id}`, body));
  const stay = w.before[0] && (await edit(w.before[0], { status: 'confirmed' }));

  /** Whether the stay's link, and its PIN on the wall's QR code, each get the door code. */
  async function opens({ url, pin }) {
    const shortId = url.split('/').at(-1);
    const byLink = await w.guest({ shortId }).catch(() => undefined);
    const byPin = await w.guest(w.qr);
    await byPin.post('/ai/unlock', { pin });
    const replies = [await byLink?.ask(ASK), await byPin.ask(ASK)];
    return replies.map((reply) => Boolean(reply?.response.includes('4821')));
  }
  async function alerts() {
    await w.jobs.drain();
    const all = webhook.calls.map(({ body }) => JSON.parse(body));
    return all.filter(({ type }) => type === 'stay').map(({ text }) => text);
  }
  const questions = () => w.succeed(w.owner.get('/api/stays/questions'));
  const merge = (kept, other) =>
    w.succeed(w.owner.post(`/api/stays/${kept._id}/merge`, { otherId: other._id }));
  return { ...w, stay, edit, opens, alerts, questions, merge };
}
const [OPEN, SHUT] = [Array(2).fill(true), Array(2).fill(false)];

describe('a feed that comes back empty', () => {
  const booking = tomorrow('a', 'Reserved', reservation('HMONLY'));

  test('is no problem while no stay is to come', async () => {
    const w = await start('airbnb', []);
    expect([w.calendar.problem, await w.alerts()]).toEqual([null, []]);
  });

  test('holds back the code of a stay that has not begun, past its check-in, and tells the host once', async () => {
    const w = await start('airbnb', [booking]);
    expect(await w.opens(w.stay)).toEqual(OPEN);
    expect([await w.sync([]), await w.sync([])]).toEqual(['empty', 'empty']);
    expect(await w.alerts()).toEqual([expect.stringMatching(/HMONLY.*held back/s)]);
    expect(await w.questions()).toMatchObject([{ question: 'missing', isHeld: true }]);

    travelTo('2027-03-12T12:00:00Z');
    await w.sync([]);
    expect(await w.opens(w.stay)).toEqual(SHUT);
    const guest = await w.guest({ shortId: w.stay.url.split('/').at(-1) });
    expect(await guest.ask(ASK)).toMatchObject({
      response: expect.stringContaining('needs to confirm your booking'),
      escalated: true,
    });
  });

  test('is answered for all its stays at once, which upholds them and cannot cancel them', async () => {
    const w = await start('airbnb', [booking, ['b', '2027-04-01', '2027-04-03', 'Reserved']]);
    await w.sync([]);
    const ids = (await w.questions()).map(({ _id }) => _id);
    const settle = async (status) =>
      (await w.owner.post('/api/stays/confirm', { ids, status })).body;
    expect(await settle('cancelled')).toEqual({ changed: 0, skipped: ids });
    expect(await settle('confirmed')).toEqual({ changed: 2, skipped: [] });
    expect([await w.questions(), await w.opens(w.stay)]).toEqual([[], OPEN]);
  });

  test('leaves the code to a guest who is in the house, and still asks', async () => {
    const w = await start('airbnb', [['a', '2027-03-08', '2027-03-12', 'Reserved']]);
    await w.sync([]);
    expect(await w.questions()).toMatchObject([{ question: 'missing', isHeld: false }]);
    expect([await w.opens(w.stay), await w.alerts()]).toMatchObject([OPEN, { length: 1 }]);
  });

  test("ends the hold on the booking's return, or for good on the host's word", async () => {
    const w = await start('airbnb', [booking]);
    await w.sync([]);
    expect(await w.sync([booking])).toBe(null);
    expect([await w.opens(w.stay), await w.questions(), await w.alerts()]).toEqual([OPEN, [], []]);

    await w.sync([]);
    await w.edit(w.stay, { status: 'confirmed' });
    expect(await w.sync([])).toBe(null);
    expect(await w.opens(w.stay)).toEqual(OPEN);
    await w.sync([booking]);
    expect(await w.stays()).toEqual([{ ...w.stay, openedAt: expect.any(String) }]);
  });

  test('asks again if a booking comes back that the host had given up', async () => {
    const w = await start('airbnb', [booking]);
    await w.sync([]);
    await w.edit(w.stay, { status: 'cancelled' });
    await w.sync([booking]);
    expect(await w.stays()).toMatchObject([{ _id: w.stay._id, status: 'unconfirmed' }]);

    const other = ['b', '2027-04-01', '2027-04-03', 'Reserved'];
    await w.sync([other]);
    await w.sync([booking, other]);
    expect((await w.stays())[0]).toMatchObject({ _id: w.stay._id, status: 'unconfirmed' });
    expect(await w.opens(w.stay)).toEqual(SHUT);
  });

  test('is brought up again when the stay should open', async () => {
    const w = await start('airbnb', [['a', '2027-03-15', '2027-03-18', 'Reserved']]);
    await w.sync([]);
    expect(await w.alerts()).toHaveLength(1);
    travelTo('2027-03-13T14:01:00Z');
    expect(await w.alerts()).toHaveLength(2);
  });
});

test('the team hears of a stay that leaves its calendar while it is open', async () => {
  const later = ['b', '2027-06-01', '2027-06-03', 'Reserved'];
  const w = await start('vrbo', [tomorrow('a', 'Reserved - Zoë'), later]);
  await w.sync([later]);
  expect(await w.alerts()).toEqual([expect.stringMatching(/Zoë.*no longer work/)]);
});

describe('a new booking on the same dates', () => {
  describe.for([
    ['booking', tomorrow('a', CLOSED), tomorrow('b', CLOSED)],
    ['vrbo', tomorrow('a', 'Reserved - Zoë'), tomorrow('b', 'Reserved')],
    ['vrbo', tomorrow('a', 'Reserved'), tomorrow('b', 'Reserved')],
    ['vrbo', tomorrow('a', 'Reserved - Zoë'), tomorrow('a', 'Reserved - Tom')],
    [
      'booking',
      ['a', '2027-03-09', '2027-03-14', CLOSED],
      ['b', '2027-03-09', '2027-03-14', CLOSED],
    ],
    [
      'vrbo',
      ['a', '2027-03-09', '2027-03-14', 'Reserved'],
      ['b', '2027-03-10', '2027-03-14', 'Reserved'],
    ],
    ['other', tomorrow('a', 'Booked'), tomorrow('b', 'Booked')],
  ])('in %s, from %j to %j', ([platform, first, second]) => {
    test('shuts the old stay and asks. Another guest gets nothing of it', async () => {
      const w = await start(platform, [first]);
      await w.edit(w.stay, { guestName: 'Zoë Marsh' });
      await w.sync([second]);
      await w.sync([second]);
      const [fresh, ...others] = await w.questions();
      expect([fresh.question, fresh.replaces._id, others]).toEqual(['replacement', w.stay._id, []]);
      expect(fresh.guestName).not.toContain('Zoë');
      expect(await w.alerts()).toHaveLength(1);

      await w.edit(fresh, { status: 'confirmed' });
      expect([await w.opens(w.stay), await w.opens(fresh)]).toEqual([SHUT, OPEN]);
    });
  });

  test("gives the same guest their link back, and follows the booking's new id", async () => {
    const w = await start('booking', [tomorrow('a', CLOSED)]);
    await w.sync([tomorrow('b', CLOSED)]);
    await w.merge(w.stay, (await w.questions())[0]);
    await w.sync([['b', '2027-03-11', '2027-03-15', CLOSED]]);
    expect(await w.stays()).toMatchObject([{ _id: w.stay._id, checkOut: '2027-03-15' }]);
    expect(await w.opens(w.stay)).toEqual(OPEN);
  });

  test.for(['2027-03-09', '2027-03-10'])(
    'from %s does not vanish into a stay that the host has cancelled',
    async (from) => {
      const w = await start('booking', [['a', '2027-03-09', '2027-03-14', CLOSED]]);
      await w.edit(w.stay, { status: 'cancelled' });
      await w.sync([['b', from, '2027-03-14', CLOSED]]);
      expect((await w.stays()).map(({ status }) => status).sort()).toEqual([
        'cancelled',
        'unconfirmed',
      ]);
    },
  );

  test('is not what a dismissed closure becomes as Booking.com moves its start', async () => {
    const w = await startSynced('booking', [['a', '2027-03-09', '2027-03-14', CLOSED]]);
    await w.owner.put(`/api/stays/${w.before[0]._id}`, { status: 'cancelled' });
    await w.sync([['b', '2027-03-10', '2027-03-14', CLOSED]]);
    expect(await w.stays()).toMatchObject([{ status: 'cancelled' }]);
  });

  test('may have the old id, once the dates have been free for a while', async () => {
    const w = await start('booking', [tomorrow('a', CLOSED)]);
    await w.sync([]);
    travel(2 * HOUR);
    await w.sync([tomorrow('a', CLOSED)]);
    expect(await w.questions()).toMatchObject([{ question: 'replacement' }]);
    expect(await w.opens(w.stay)).toEqual(SHUT);
  });

  test('is the same guest by their name, or where a feed renews all its ids', async () => {
    const named = await start('vrbo', [tomorrow('a', 'Reserved - Zoë')]);
    await named.sync([tomorrow('b', 'Reserved - Zoë')]);
    expect(await named.stays()).toEqual([named.stay]);

    const three = (id) =>
      [4, 5, 6].map((n) => [id + n, `2027-0${n}-01`, `2027-0${n}-03`, 'Reserved']);
    const renewing = await startSynced('vrbo', three('a'));
    await renewing.sync(three('b'));
    expect(await renewing.stays()).toEqual(renewing.before);
  });
});

describe('overlapping stays', () => {
  const [onAirbnb, onVrbo] = [tomorrow('a', 'Reserved'), tomorrow('v', 'Reserved - Zoë')];
  const other = ['x', '2027-09-01', '2027-09-02', 'Blocked'];

  test('are reported. Merged, they are one stay, which both links and PINs open and lose', async () => {
    const w = await start('airbnb', [onAirbnb]);
    const vrbo = await w.connect('vrbo', [onVrbo]);
    const twin = (await w.questions()).find(({ source }) => source === 'Vrbo');
    expect(twin).toMatchObject({ question: 'clash', overlaps: [{ _id: w.stay._id }] });
    expect(await w.alerts()).toEqual([expect.stringContaining('overlaps')]);

    await w.merge(w.stay, twin);
    await vrbo.sync([onVrbo]);
    expect(await w.stays()).toMatchObject([{ _id: w.stay._id, guestName: 'Zoë', question: null }]);
    expect([await w.opens(w.stay), await w.opens(twin)]).toEqual([OPEN, OPEN]);

    await w.sync([other]);
    await vrbo.sync([onVrbo]);
    expect(await w.stays()).toMatchObject([{ question: 'missing', isHeld: true }]);
    expect([await w.opens(w.stay), await w.opens(twin)]).toEqual([SHUT, SHUT]);
    await vrbo.sync([other]);
    await w.sync([other]);
    expect(await w.stays()).toMatchObject([{ status: 'vanished' }]);
  });

  test('merged into one that was added by hand, follow the calendar from then on', async () => {
    const w = await start('airbnb', []);
    const byHand = await w.succeed(
      w.owner.post('/api/stays', {
        propertyId: w.propertyId,
        checkIn: '2027-03-11',
        checkOut: '2027-03-13',
      }),
    );
    await w.sync([onAirbnb]);
    const merged = await w.merge(
      byHand,
      (await w.stays()).find(({ source }) => source),
    );
    expect(merged).toMatchObject({ source: 'Airbnb', checkOut: '2027-03-14', url: byHand.url });
    await w.sync([other]);
    expect(await w.stays()).toMatchObject([{ status: 'vanished' }]);
  });
});
