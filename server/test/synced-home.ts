import { onTestFinished } from 'vitest';
import { ics, startFeed } from './feeds.ts';
import { startWithHome, travelTo } from './start-app.ts';

/** A home with one calendar, at noon UTC on 10 March 2027. */
export async function startSynced(platform, events, home = { timeZone: 'Europe/Paris' }) {
  travelTo('2027-03-10T12:00:00Z');
  const w = await startWithHome(home, { OUTBOUND_ALLOW: '127.0.0.1' });

  async function connect(maker, listed) {
    const feed = await startFeed(onTestFinished, ics(maker, listed));
    const calendar = await w.succeed(
      w.owner.post('/api/calendars', { propertyId: w.propertyId, url: feed.url }),
    );
    async function sync(body) {
      feed.body = Array.isArray(body) ? ics(maker, body) : body;
      return (await w.succeed(w.owner.post(`/api/calendars/${calendar._id}/sync`))).problem;
    }
    return { feed, calendar, sync };
  }
  const stays = async () => (await w.owner.get('/api/stays?from=2027-01-01&to=2028-01-01')).body;
  return { ...w, ...(await connect(platform, events)), connect, stays, before: await stays() };
}
