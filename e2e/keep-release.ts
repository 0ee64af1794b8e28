import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { URI } from 'otpauth';
import { writeBackup } from '../server/src/db/backup.ts';
import { PASSWORD } from '../server/test/actors.ts';
import { day } from '../server/test/day.ts';
import { ics, startFeed } from '../server/test/feeds.ts';
import { photoForm } from '../server/test/photos.ts';
import { launchProduct } from './support/product.ts';

// Has the built server make a database with some of everything, for later releases to open:
// npx tsx e2e/keep-release.ts NAME

const name = process.argv[2];
if (!name) throw new Error('Name the release.');

const stops = [];
const dataDir = mkdtempSync(join(tmpdir(), 'porchlight-release-'));
const product = await launchProduct({ DATA_DIR: dataDir, OUTBOUND_ALLOW: '127.0.0.1' });
try {
  const owner = await product.admin();
  const post = (path, body) =>
    product.succeed(owner.post(path, body, { 'idempotency-key': randomUUID() }));
  const propertyId = await product.home(owner, { timeZone: 'Europe/Paris', country: 'FR' });
  const propertyIds = [propertyId];
  const manager = await product.host('manager');
  await product.appoint(owner, manager, propertyId);
  const { uri } = await product.succeed(
    manager.post('/api/two-step/start', { password: PASSWORD }),
  );
  await product.succeed(manager.post('/api/two-step/confirm', { code: URI.parse(uri).generate() }));
  await product.essentials(
    owner,
    propertyId,
    {},
    { wifiHidden: true, emergencyNumbers: { fire: '18' } },
  );
  await post('/api/qrcode/permanent', { propertyIds });
  await product.essentials(owner, propertyId, {
    wifiPassword: 'low-tide-lantern',
    checkIn: '16:00',
  });
  await post('/api/notices', {
    propertyId,
    text: 'The pool is shut',
    visibility: 'guest',
    from: day(-1),
    until: day(1),
  });

  await post('/api/essentials/details', {
    propertyIds,
    details: { iron: { value: 'yes', note: { text: 'In the hall' } }, binDays: { value: [2] } },
  });
  await product.succeed(owner.put('/api/translations/settings', { languages: ['it', 'pl'] }));
  const [pending] = await product.succeed(owner.get('/api/translations/pending'));
  await post('/api/translations/pending', {
    translations: [{ _id: pending._id, language: 'it', parts: ['La piscina è chiusa'] }],
  });

  const photoIds = [(await post('/api/faq/photos', await photoForm()))._id];
  const translations = { de: { question: 'Müll?', answer: 'Dienstags.' } };
  const shared = await post('/api/shared-faqs', {
    question: 'Bins?',
    answer: 'Tuesdays.',
    translations,
    photoIds,
    propertyIds,
  });
  const faqs = await product.succeed(owner.get(`/api/faq/${propertyId}`));
  await post('/api/faq', {
    propertyId,
    questions: faqs.map((faq) => (faq._id === shared._id ? { ...faq, answer: 'Fridays.' } : faq)),
  });
  await product.succeed(owner.delete(`/api/shared-faqs/${shared._id}`));
  await post('/api/faq/restore', { faqId: shared._id });
  await post('/api/tours/services', {
    name: 'Walk',
    propertyIds,
    photoIds: [(await post('/api/tours/photos', await photoForm()))._id],
  });
  const extra = await post('/api/extras', {
    kind: 'other',
    name: 'Firewood',
    price: { amount: 12.5, currency: 'EUR' },
    propertyIds,
  });
  const feed = await startFeed(
    (stop) => stops.push(stop),
    ics('vrbo', [['one', day(10), day(12), 'Reserved - Demo']]),
  );
  await post('/api/calendars', { propertyId, url: feed.url });
  await product.essentials(owner, propertyId, { parking: ['Gate code 8080', 'guest'] });
  const [suspect] = await product.succeed(owner.get('/api/secrets'));
  await post(`/api/secrets/${suspect._id}/fix`, { propertyId, fix: 'dismiss' });
  await product.code(owner, propertyId, { type: 'embed', origins: ['https://site.example'] });
  await owner.put('/api/alerts', { webhookUrl: feed.url });

  await post(`/api/guest-page/${propertyId}/photo`, await photoForm());
  await post('/api/brand/logo', await photoForm());
  await post(`/api/guest-page/${propertyId}/arrival-link`);
  await product.succeed(owner.put('/api/brand', { color: '#1f6f6b' }));
  await product.succeed(
    owner.put(`/api/guest-page/${propertyId}/sections`, { faqId: faqs[0]._id, section: 'area' }),
  );
  await post('/api/templates', {
    name: 'Tax',
    texts: { fr: 'Apportez des espèces.' },
    anchor: 'checkOut',
    days: -1,
    at: '10:00',
    propertyIds,
    isOn: true,
  });

  const stay = await product.stay(owner, propertyId, day(-2), day(2), {
    guestEmail: 'guest@example.com',
    bookingCode: 'HMAB12CD34',
  });
  const messages = `/api/stays/${stay._id}/messages`;
  while (!(await product.succeed(owner.get(messages))).some(({ state }) => state === 'saved'))
    await sleep(100);
  const guest = await product.guest(stay);
  const { thread_id } = guest;
  await guest.ask('What is the door code?');
  await guest.ask('Is there a sauna?');
  await guest.post('/ai/stay/form', { arrivalTime: '18:00', guestCount: 2, acceptsRules: true });
  await guest.post(`/ai/conversation/photos?threadId=${thread_id}`, await photoForm());
  await guest.post('/ai/request', { thread_id, extraId: extra._id });
  const [request] = await product.succeed(owner.get('/api/requests'));
  await post(`/api/requests/${request._id}/decision`, { status: 'approved' });
  await post(`/api/inbox/${thread_id}/reply`, { message: 'Yes, behind the shed.' });

  const { _id: groupId } = await post('/api/groups', { name: 'Paris', propertyIds });
  const groupIds = [groupId];
  const shifts = [
    { userId: manager.userId, days: [1, 2], from: '09:00', until: '17:00', groupIds },
  ];
  await product.succeed(
    owner.put('/api/team/rota', {
      timeZone: 'Europe/Paris',
      shifts,
      night: { from: '22:00', until: '07:00' },
    }),
  );
  await product.succeed(
    owner.put('/api/alerts', { morningMail: { at: '07:30', timeZone: 'Europe/Paris' } }),
  );
  await post('/api/invitation/email', { email: 'invited@example.com', groupIds });
  await post('/api/webhooks', { url: feed.url, topics: ['tasks'] });
  await post('/api/saved-replies', { title: 'Hello', text: 'Hello {{name}}' });
  await post(`/api/inbox/${thread_id}/notes`, { text: 'Returning guests' });
  await product.succeed(owner.put(`/api/inbox/${thread_id}/assignee`, { userId: owner.userId }));
  const program = product.signedIn({
    token: (await post('/api/keys', { name: 'Sync', scopes: ['stays'] })).key,
  });
  const pushed = await product.succeed(
    program.put('/api/stays/external/B-1', { propertyId, checkIn: day(-4), checkOut: day(-2) }),
  );
  const cleanerPath = `/api${new URL((await post('/api/cleaners', { name: 'Demo cleaner', groupIds })).url).pathname}`;
  await post('/api/cleaning', { propertyIds, note: 'Side door', checklist: ['Water the basil'] });
  await post(`${cleanerPath}/turnover`, { turnoverId: pushed._id, isDone: true });
  const problem = await post(`${cleanerPath}/problem`, { propertyId, text: 'Cracked window' });
  await post(`${cleanerPath}/photo?taskId=${problem._id}`, await photoForm());

  // What each of them reads, which later releases may add to but not change.
  const reads = [];
  for (const [{ token }, path] of [
    [guest, `/ai/conversation/history?threadId=${thread_id}`],
    [guest, `/ai/guide?threadId=${thread_id}`],
    [guest, `/ai/home?threadId=${thread_id}`],
    [owner, messages],
    [owner, '/api/templates'],
    [owner, `/api/faq/${propertyId}`],
    [owner, `/api/faq/history?propertyId=${propertyId}`],
    [owner, `/api/inbox/${thread_id}`],
    [owner, `/api/qrcode/${propertyId}`],
    [owner, `/api/stays?from=${day(-5)}&to=${day(20)}`],
    [owner, `/api/tours/overview/${propertyId}`],
    [owner, '/api/property/user/current'],
    [owner, '/api/faq/history'],
    [owner, '/api/requests'],
    [owner, '/api/alerts'],
    [owner, '/api/calendars'],
    [owner, '/api/translations/texts?language=it'],
    [owner, `/api/essentials/${propertyId}`],
    [program, `/api/stays/${pushed._id}`],
    [{ token: '' }, cleanerPath],
    [owner, '/api/team'],
    [owner, '/api/tasks'],
    [owner, '/api/cleaners'],
    [owner, '/api/webhooks'],
    [owner, '/api/saved-replies'],
    [owner, '/api/invitation/sent'],
    [manager, '/api/users/profile'],
  ]) {
    reads.push({
      token,
      path,
      reply: await product.succeed(product.signedIn({ token }).get(path)),
    });
  }

  const copy = join(dataDir, 'copy.db');
  await writeBackup({ dataDir }, copy);
  const kept = {
    madeAt: new Date().toISOString(),
    publicUrl: product.url,
    login: { username: owner.username, password: PASSWORD },
    reads,
  };
  mkdirSync('server/test/releases', { recursive: true });
  writeFileSync(`server/test/releases/${name}.db.gz`, gzipSync(readFileSync(copy)), { flag: 'wx' });
  writeFileSync(`server/test/releases/${name}.json`, `${JSON.stringify(kept, null, 2)}\n`);
} finally {
  for (const stop of stops) stop();
  await product.dispose();
  rmSync(dataDir, { recursive: true });
}
