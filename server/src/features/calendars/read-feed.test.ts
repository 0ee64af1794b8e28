import { expect, test } from 'vitest';
import { ics, reservation } from '../../../test/feeds.ts';
import { readFeed } from './read-feed.ts';

const read = (text) => readFeed(Buffer.from(text), 'America/New_York');

test.for([
  ['airbnb', 'Reserved', [{ isCertain: true, guestName: '' }]],
  ['airbnb', 'Airbnb (Not available)', []],
  ['airbnb', 'Something new', [{ isCertain: false }]],
  ['vrbo', 'Reserved - Zoé & Jean-Luc', [{ isCertain: true, guestName: 'Zoé & Jean-Luc' }]],
  ['vrbo', 'Réservée', [{ isCertain: true }]],
  ['vrbo', 'Provisoire - Léa', []],
  ['vrbo', 'Blocked', []],
  ['booking', 'CLOSED - Not available', [{ isCertain: false, guestName: '' }]],
  ['other', 'Blocked By Guesty', [{ isCertain: false }]],
  ['other', 'Reserved', [{ isCertain: false }]],
])('%s: "%s" gives %j', ([platform, summary, expected]) => {
  const { bookings } = read(ics(platform, [['a', '2027-05-01', '2027-05-04', summary]]));
  expect(bookings).toMatchObject(expected);
});

test('the code and phone digits are read across a fold, whatever the line ends', () => {
  const feed = ics('airbnb', [
    ['a', '2027-05-01', null, 'Reserved', reservation('HMABC12345', '0042')],
  ]);
  for (const text of [feed, feed.replaceAll('\r', ''), `\uFEFF${feed}\0`]) {
    expect(read(text).bookings).toMatchObject([
      {
        checkIn: '2027-05-01',
        checkOut: '2027-05-02',
        reference: 'HMABC12345',
        phoneEnding: '0042',
      },
    ]);
  }
});

test('a long closure and a cancelled event are no stays, and a moment is dated at the property', () => {
  const events = [
    ['a', '2027-01-01', '2027-07-01', 'CLOSED - Not available'],
    ['b', '2027-08-01', '2027-08-03', 'CLOSED - Not available', 'STATUS:CANCELLED'],
    ['c', '2027-09-01', '2027-09-03', 'CLOSED - Not available'],
  ];
  const timed = ics('booking', events).replace(/;VALUE=DATE:(202709\d\d)/g, ':$1T010000Z');
  expect(read(timed)).toMatchObject({
    eventCount: 3,
    bookings: [{ checkIn: '2027-08-31', checkOut: '2027-09-02' }],
  });
});

test('an error page, or a feed that was cut off, is no calendar', () => {
  const whole = ics('airbnb', [['a', '2027-05-01', '2027-05-04', 'Reserved']]);
  expect([read('<html>Sorry</html>'), read(whole.slice(0, -20))]).toEqual([undefined, undefined]);
});
