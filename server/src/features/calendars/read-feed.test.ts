import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseFile, damaged, FUZZ_RUNS } from '../../../test/cases.ts';
import { ics, reservation } from '../../../test/feeds.ts';
import { readFeed } from './read-feed.ts';

const read = (text, zone = 'America/New_York') => readFeed(Buffer.from(text), zone);
const feedOf = (...events) =>
  `BEGIN:VCALENDAR\n${events.map((lines) => `BEGIN:VEVENT\n${lines}\nEND:VEVENT\n`).join('')}END:VCALENDAR`;
const spansOf = ({ bookings }) =>
  bookings.map((it) =>
    [it.checkIn, it.checkInTime, it.checkOut, it.checkOutTime, it.guestName]
      .filter(Boolean)
      .join(' '),
  );
const reasonsOf = ({ skipped }) => skipped.map(({ reason }) => reason);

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
    skipped: [{ reason: 'closure' }, { reason: 'cancelled' }],
    bookings: [{ checkIn: '2027-08-31', checkOut: '2027-09-02' }],
  });
});

test('an error page, or a feed that was cut off, is no calendar', () => {
  const whole = ics('airbnb', [['a', '2027-05-01', '2027-05-04', 'Reserved']]);
  expect([read('<html>Sorry</html>'), read(whole.slice(0, -20))]).toEqual([undefined, undefined]);
});

const MARA = '2031-06-02 2031-06-06 Mara Quill';
const CASES = [
  ['timed-stay.ics', ['2031-06-02 17:00 2031-06-06 09:00 Mara Quill'], []],
  ['midnight-utc.ics', [MARA], []],
  ['long-confirmed-stay.ics', ['2031-02-01 2031-06-15'], []],
  ['arrival-and-departure-markers.ics', [MARA], ['marker', 'marker']],
  ['endless-duration.ics', [MARA], ['unreadable']],
  ['dates-without-value.ics', [MARA], []],
  ['unfolded-line.ics', [MARA, '2031-06-10 2031-06-12 Tom Reed'], []],
];

test.for(CASES)('%s gives %j', ([name, stays, reasons]) => {
  const feed = read(caseFile(name), 'America/Los_Angeles');
  expect([spansOf(feed), reasonsOf(feed)]).toEqual([stays, reasons]);
});

test.for([
  ['DTSTART:20310602T210000Z\nDTEND:20310606T130000Z', '2031-06-02 17:00 2031-06-06 09:00'],
  ['DTSTART:20310602T170000\nDURATION:P3DT16H', '2031-06-02 17:00 2031-06-06 09:00'],
  ['DTSTART:20310602T040000Z\nDTEND:20310606T040000Z', '2031-06-02 2031-06-06'],
  ['DTSTART:20310602T000000Z\nDTEND:20310606T235959Z', '2031-06-02 2031-06-06'],
  ['DTSTART:20310602\nSUMMARY:Ana (late check-out)', '2031-06-02 2031-06-03 Ana'],
  ['dtstart;value=date:2031-06-02\nDURATION:P1W', '2031-06-02 2031-06-09'],
  [
    'DTSTART;TZID="Europe/Paris":20310603T010000\nDTEND;TZID=/x.org/1/Europe/Paris:20310606T150000',
    '2031-06-02 19:00 2031-06-06 09:00',
  ],
  [
    'BEGIN:VALARM\nDURATION:PT5M\nEND:VALARM\nDTSTART:20310602\nSUMMARY:Reserved: Ana (Airbnb)',
    '2031-06-02 2031-06-03 Ana',
  ],
])('reads %j', ([lines, span]) => {
  expect(spansOf(read(feedOf(lines)))).toEqual([span]);
});

test('a zone that only the feed defines is honoured', () => {
  const zone = `BEGIN:VTIMEZONE\nTZID:Hawaiian Standard Time\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:-1000\nTZOFFSETTO:-1000\nEND:STANDARD\nEND:VTIMEZONE\n`;
  const at = (time) => `TZID=Hawaiian Standard Time:${time}`;
  const feed = feedOf(`DTSTART;${at('20310602T100000')}\nDTEND;${at('20310606T040000')}`);
  expect(spansOf(read(feed.replace('BEGIN:VEVENT', `${zone}$&`)))).toEqual([
    '2031-06-02 16:00 2031-06-06 10:00',
  ]);
});

test.for([
  ['unreadable', 'DTSTART:20310231\nDTEND:20310306'],
  ['unreadable', 'DTSTART:20310606\nDTEND:20310602'],
  ['unreadable', 'DTSTART:20310602\nDTEND;VALUE'],
  ['unreadable', 'SUMMARY:Ana'],
  ['no-nights', 'DTSTART:20310602T100000\nDTEND:20310602T120000\nSUMMARY:Cleaning'],
  ['closure', 'DTSTART:20310102\nDTEND:20310602\nSUMMARY:Closed for winter\nSTATUS:CONFIRMED'],
  ['marker', 'DTSTART:20310602\nSUMMARY:Anreise Ana'],
])('skips as %s: %j', ([reason, lines]) => {
  expect(read(feedOf(lines))).toMatchObject({ bookings: [], skipped: [{ reason }] });
});

test('markers alone make stays, and an event counts once, in its latest version', () => {
  const marker = (time, summary) => `UID:${summary}\nDTSTART:2031${time}\nSUMMARY:${summary}`;
  const version = (end, number) =>
    `UID:v\nDTSTART:20310701\nDTEND:203107${end}\nSEQUENCE:${number}`;
  const feed = feedOf(
    marker('0602T160000', 'Check-in Ana'),
    marker('0605', 'Check-in: Ben'),
    marker('0605T100000', 'Check-out Ana'),
    marker('0608', 'Check-out: Ben'),
    ...[version('03', 0), version('04', 1), version('04', 1)],
  );
  expect(spansOf(read(feed))).toEqual([
    '2031-06-02 16:00 2031-06-05 10:00 Ana',
    '2031-06-05 2031-06-08 Ben',
    '2031-07-01 2031-07-04',
  ]);
});

test('a name survives a fold inside a character, and Windows-1252', () => {
  const feed = feedOf('DTSTART:20310602\nSUMMARY:Zoë');
  const folded = Buffer.from(feed).toString('latin1').replace('\xc3', '\xc3\r\n ');
  for (const bytes of [folded, feed])
    expect(read(Buffer.from(bytes, 'latin1')).bookings).toMatchObject([{ guestName: 'Zoë' }]);
});

test('whatever is done to a feed, it is refused or gives sound bookings', () => {
  const splinters = ['BEGIN:VEVENT\n', 'END:VEVENT\n', ';TZID=X', 'T9', 'Z', 'DURATION:-P9D\n'];
  fc.assert(
    fc.property(
      damaged(
        CASES.map(([name]) => caseFile(name)),
        splinters,
      ),
      (bytes) => {
        for (const { checkIn, checkOut, checkInTime, checkOutTime } of read(bytes)?.bookings ??
          []) {
          expect(`${checkIn} ${checkOut}`).toMatch(/^(\d{4}-\d\d-\d\d ?){2}$/);
          expect(checkInTime + checkOutTime).toMatch(/^(\d\d:\d\d){0,2}$/);
          expect(checkIn < checkOut).toBe(true);
        }
      },
    ),
    { seed: 15, numRuns: FUZZ_RUNS },
  );
});
