import { once } from 'node:events';
import { createServer } from 'node:http';

const MAKERS = {
  airbnb: '-//Airbnb Inc//Hosting Calendar 1.0//EN',
  vrbo: '-//HomeAway.com, Inc.//EN',
  booking: '-//admin.booking.com\\, b.v.//NONSGML v1.0//EN',
  other: '-//Some channel manager//EN',
};

/** A feed in a platform's shape, folded as they fold it. An event is `[uid, from, to, summary, more]`. */
export function ics(platform, events) {
  const day = (date) => date.replaceAll('-', '');
  const lines = events.flatMap(([uid, from, to, summary, ...more]) => [
    'BEGIN:VEVENT',
    `DTSTART;VALUE=DATE:${day(from)}`,
    ...(to ? [`DTEND;VALUE=DATE:${day(to)}`] : []),
    `UID:${uid}`,
    `SUMMARY:${summary}`,
    ...more,
    'END:VEVENT',
  ]);
  return [
    'BEGIN:VCALENDAR',
    `PRODID:${MAKERS[platform]}`,
    'VERSION:2.0',
    ...lines,
    'END:VCALENDAR',
    '',
  ]
    .map((line) => line.replace(/.{74}(?=.)/g, '$&\r\n '))
    .join('\r\n');
}

export const reservation = (code, phone = '0123') =>
  `DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/details/${code}\\nPhone Number (Last 4 Digits): ${phone}`;

/** A calendar link on loopback, which serves its `body` with its `status`. */
export async function startFeed(onFinished, body = '') {
  const feed = { body, status: 200 };
  const server = createServer((_, response) => response.writeHead(feed.status).end(feed.body));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onFinished(() => void server.close());
  return Object.assign(feed, {
    url: `http://127.0.0.1:${server.address().port}/feed.ics?s=secret`,
  });
}
