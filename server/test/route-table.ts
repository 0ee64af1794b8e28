import { onTestFinished } from 'vitest';
import { sendDueMessages } from '../src/features/timed-messages/send-due.ts';
import { fileForm, PASSWORD } from './actors.ts';
import { day } from './day.ts';
import { startFakeViator } from './fake-viator.ts';
import { ics, startFeed } from './feeds.ts';
import { photoForm } from './photos.ts';
import { startApp } from './start-app.ts';

export const CALLERS = ['anonymous', 'visitor', 'guest', 'stranger', 'admin', 'manager', 'owner'];

// The status that each kind of caller gets, in the order above.
const everyone = (status) => CALLERS.map(() => status);
const anyUser = (status) => [401, 403, 403, status, status, status, status];
const ANY_USER = anyUser(200);
const TEAM = [401, 403, 403, 404, 404, 200, 200];
const OWNER = [401, 403, 403, 404, 404, 403, 200];
const ONLY_OWNER_KNOWS = [401, 403, 403, 404, 404, 404, 200];
const MANAGER = [401, 403, 403, 404, 404, 200, 404];
const ADMIN = [401, 403, 403, 403, 200, 403, 403];
const ON_THE_PROPERTY = [401, 200, 200, 404, 404, 200, 200];
const THAT_GUEST = [401, 404, 200, 404, 404, 404, 404];
const INVITEE = [401, 403, 403, 200, 404, 404, 404];

const house = { name: 'House', propertyType: 'House', location: 'Here' };
const account = (name) => ({
  username: `new-${name}`,
  email: `new-${name}@example.com`,
  password: PASSWORD,
});
const invited = async (w) =>
  (
    await w.succeed(
      w.owner.post('/api/invitation/send', {
        propertyId: await w.home(w.owner),
        inviteeUsername: 'stranger',
      }),
    )
  )._id;

const walk = ({ propertyId }) => ({ name: 'Walk', propertyIds: [propertyId] });
const tourOf = async (w) => (await w.succeed(w.owner.post('/api/tours/services', walk(w))))._id;

const threadOf = async (w) => (await w.people.guest.ask('Where can we park?')).thread_id;
const late = ({ propertyId }) => ({
  kind: 'late-check-out',
  name: 'Late',
  price: { amount: 30, currency: 'EUR' },
  propertyIds: [propertyId],
});
const extraOf = async (w) => (await w.succeed(w.owner.post('/api/extras', late(w))))._id;
async function requestOf(w) {
  const { thread_id } = w.people.guest;
  await w.people.guest.post('/ai/request', { thread_id, extraId: await extraOf(w) });
  return (await w.succeed(w.owner.get('/api/requests')))[0]._id;
}
const inThread = (more) => async (w) => ({
  body: { thread_id: w.people.guest.thread_id, ...(await more?.(w)) },
});
const ofThread = (body) => async (w) => ({ param: await threadOf(w), body });
const faqOf = async (w) => (await w.succeed(w.owner.get(`/api/faq/${w.propertyId}`)))[0]._id;

const ofProperty = (body) => (w) => ({ param: w.propertyId, body });
const notice = ({ propertyId }) => ({
  propertyId,
  text: 'Shut',
  visibility: 'guest',
  from: '2100-01-01',
  until: '2100-01-02',
});
const sharing = ({ propertyId }) => ({ question: 'Q', answer: 'A', propertyIds: [propertyId] });
const sharedOf = async (w) => (await w.succeed(w.owner.post('/api/shared-faqs', sharing(w))))._id;
const nightFor = (name, yearsLater = 0) => {
  const year = 2100 + yearsLater + CALLERS.indexOf(name);
  return { checkIn: `${year}-01-01`, checkOut: `${year}-01-02` };
};
const stayOf = async (w, name, yearsLater) =>
  (await w.stay(w.owner, w.propertyId, ...Object.values(nightFor(name, yearsLater))))._id;
const feedOf = async ({ propertyId }) => ({
  propertyId,
  url: (
    await startFeed(onTestFinished, ics('vrbo', [['one', '2099-01-01', '2099-01-05', 'Reserved']]))
  ).url,
});
const calendarOf = async (w) => ({
  param: (await w.succeed(w.owner.post('/api/calendars', await feedOf(w))))._id,
});

async function runningStayOf(w) {
  const dates = `from=${day(0)}&to=${day(0)}&propertyId=${w.propertyId}`;
  const [running] = await w.succeed(w.owner.get(`/api/stays?${dates}`));
  return running ?? w.stay(w.owner, w.propertyId, day(-1), day(2));
}
const inStay = (body) => async (w) => {
  await w.succeed(w.people.guest.post('/ai/unlock', { pin: (await runningStayOf(w)).pin }));
  return { body };
};
async function welcomedStayOf(w) {
  const { _id } = await runningStayOf(w);
  await sendDueMessages(w.services, { propertyId: w.propertyId }, '');
  return _id;
}
const reminder = {
  name: 'Tax',
  texts: { en: 'Bring cash.' },
  anchor: 'checkIn',
  days: -2,
  at: '10:00',
  propertyIds: null,
  isOn: true,
};
async function templateOf(w) {
  const own = (await w.succeed(w.owner.get('/api/templates'))).find(({ ready }) => !ready);
  return (own ?? (await w.succeed(w.owner.post('/api/templates', reminder))))._id;
}
async function pictureOf(w) {
  const path = `/api/guest-page/${w.propertyId}`;
  await w.succeed(w.owner.post(`${path}/photo`, await photoForm()));
  return (await w.succeed(w.owner.get(path))).photoUrl.split('/').at(-1);
}
async function guestPhotoOf({ succeed, people: { guest } }) {
  const path = `/ai/conversation/photos?threadId=${guest.thread_id}`;
  return (await succeed(guest.post(path, await photoForm())))._id;
}

const made = async (w, path, body, by = w.owner) => (await w.succeed(by.post(path, body)))._id;
let serial = 0;
const grouping = ({ propertyId }) => ({ name: `Group ${serial++}`, propertyIds: [propertyId] });
const ofNew = (path, input, body) => async (w) => ({
  param: await made(w, path, input(w)),
  body: body?.(w),
});
const cleaning = ({ propertyId }) => ({ name: 'Ana', propertyIds: [propertyId] });
const chore = ({ propertyId }) => ({ propertyId, text: 'Fix the tap' });
const greeting = () => ({ title: 'Hello', text: 'Hello {{name}}' });
const hook = () => ({ url: 'https://hooks.example/in', topics: ['tasks'] });
const access = () => ({ name: 'Sync', scopes: ['read'] });
/** A new one for each call would meet the account's limit. */
const ofFirst = (path, input, body) => async (w) => ({
  param: (await w.succeed(w.owner.get(path)))[0]?._id ?? (await made(w, path, input(w))),
  body: body?.(w),
});
const tokenIn = (link) => link.split(/[/=]/).at(-1);
async function asCleaner(w) {
  const { _id, url, calendarUrl } = await w.succeed(w.owner.post('/api/cleaners', cleaning(w)));
  const param = tokenIn(url);
  const report = () => made(w, `/api/clean/${param}/problem`, chore(w), w.anonymous);
  return { _id, param, report, file: tokenIn(calendarUrl) };
}
async function turnoverOf(w) {
  const listed = await w.succeed(w.owner.get('/api/turnovers'));
  const there = listed.find(
    ({ property, from }) => property._id === w.propertyId && from.date === day(0),
  );
  return (there ?? (await w.stay(w.owner, w.propertyId, day(-1), day(0))))._id;
}
async function mailedLink(w) {
  const email = `invited-${serial++}@example.com`;
  await w.succeed(
    w.owner.post('/api/invitation/email', { email, propertyIds: [await w.home(w.owner)] }),
  );
  return tokenIn((await w.lastMail(email)).link);
}
async function guestsTaskOf(w) {
  const id = await made(w, '/api/tasks', {
    messageId: (await w.people.guest.ask('The tap leaks')).run_id,
  });
  await w.succeed(w.owner.put(`/api/tasks/${id}`, { isDone: true }));
  return id;
}

/** For each route: the statuses, and what to send. It is built anew for each caller. */
export const TABLE = {
  'GET /api/health': [everyone(200)],
  'GET /api/ready': [everyone(200)],
  'GET /api/metrics': [everyone(401)],
  'GET /api/today': [ANY_USER],
  'GET /api/homes': [ANY_USER, () => ({ query: {} })],
  'GET /api/essentials': [ANY_USER],
  'POST /api/essentials/facts': [
    TEAM,
    ({ propertyId }) => ({ body: { changes: [{ propertyId, facts: { parking: 'Here' } }] } }),
  ],
  'GET /api/groups': [ANY_USER],
  'POST /api/groups': [OWNER, (w) => ({ body: grouping(w) })],
  'PUT /api/groups/:id': [ONLY_OWNER_KNOWS, ofNew('/api/groups', grouping, grouping)],
  'DELETE /api/groups/:id': [ONLY_OWNER_KNOWS, ofNew('/api/groups', grouping)],
  'POST /api/shared-faqs/import': [
    OWNER,
    ({ propertyId }) => ({
      body: { propertyIds: [propertyId], questions: [{ question: 'Q', answer: 'A' }] },
    }),
  ],
  'GET /api/team': [ANY_USER],
  'PUT /api/team/rota': [ANY_USER, () => ({ body: { timeZone: 'UTC', shifts: [] } })],
  'DELETE /api/team/:userId': [
    ONLY_OWNER_KNOWS,
    async (w) => {
      const leaver = await w.host(`leaver-${serial++}`);
      await w.appoint(w.owner, leaver, w.propertyId);
      return { param: leaver.userId };
    },
  ],
  'GET /api/duty/:propertyId': [TEAM, ofProperty()],
  'POST /api/invitation/email': [
    OWNER,
    ({ propertyId }) => ({ body: { email: 'new@example.com', propertyIds: [propertyId] } }),
  ],
  'GET /api/invitation/link/:token': [everyone(200), async (w) => ({ param: await mailedLink(w) })],
  'POST /api/invitation/link/:token/accept': [
    [401, 403, 403, 200, 200, 200, 400],
    async (w) => ({ param: await mailedLink(w) }),
  ],
  'POST /api/invitation/link/:token/signup': [
    everyone(200),
    async (w) => ({ param: await mailedLink(w), body: account(serial) }),
  ],
  'PUT /api/stays/external/:externalId': [
    TEAM,
    ({ propertyId }, name) => ({ param: `B-${name}`, body: { propertyId, ...nightFor(name) } }),
  ],
  'POST /api/stays/confirm': [
    TEAM,
    async (w, name) => ({ body: { ids: [await stayOf(w, name)] } }),
  ],
  'PUT /api/inbox/:id/assignee': [TEAM, async (w) => ofThread({ userId: w.owner.userId })(w)],
  'POST /api/inbox/:id/notes': [TEAM, ofThread({ text: 'Called them' })],
  'POST /api/inbox/:id/typing': [TEAM, ofThread({ isTyping: true })],
  'DELETE /api/notes/:id': [
    ONLY_OWNER_KNOWS,
    async (w) => {
      const path = `/api/inbox/${await threadOf(w)}`;
      await w.succeed(w.owner.post(`${path}/notes`, { text: 'Called them' }));
      return { param: (await w.succeed(w.owner.get(path))).notes[0]._id };
    },
  ],
  'GET /api/saved-replies': [ANY_USER],
  'POST /api/saved-replies': [ANY_USER, () => ({ body: greeting() })],
  'PUT /api/saved-replies/:id': [ONLY_OWNER_KNOWS, ofNew('/api/saved-replies', greeting, greeting)],
  'DELETE /api/saved-replies/:id': [ONLY_OWNER_KNOWS, ofNew('/api/saved-replies', greeting)],
  'GET /api/cleaners': [ANY_USER],
  'POST /api/cleaners': [TEAM, (w) => ({ body: cleaning(w) })],
  'PUT /api/cleaners/:id': [OWNER, ofNew('/api/cleaners', cleaning, cleaning)],
  'DELETE /api/cleaners/:id': [OWNER, ofNew('/api/cleaners', cleaning)],
  'GET /api/cleaning/:propertyId': [TEAM, ofProperty()],
  'POST /api/cleaning': [
    TEAM,
    ({ propertyId }) => ({ body: { propertyIds: [propertyId], note: 'Side door' } }),
  ],
  'GET /api/turnovers': [ANY_USER],
  'PUT /api/turnovers/:id': [
    TEAM,
    async (w) => ({ param: await turnoverOf(w), body: { isDone: true } }),
  ],
  'GET /api/tasks': [ANY_USER],
  'POST /api/tasks': [TEAM, (w) => ({ body: chore(w) })],
  'PUT /api/tasks/:id': [TEAM, ofNew('/api/tasks', chore, () => ({ isDone: true }))],
  'DELETE /api/tasks/:id': [TEAM, ofNew('/api/tasks', chore)],
  'POST /api/tasks/:id/tell': [
    TEAM,
    async (w) => ({ param: await guestsTaskOf(w), body: { message: 'Fixed' } }),
  ],
  'GET /api/tasks/:id/photo': [
    TEAM,
    async (w) => {
      const { param, report } = await asCleaner(w);
      const taskId = await report();
      await w.succeed(
        w.anonymous.post(`/api/clean/${param}/photo?taskId=${taskId}`, await photoForm()),
      );
      return { param: taskId };
    },
  ],
  'GET /api/clean/:token': [everyone(200), asCleaner],
  'POST /api/clean/:token/turnover': [
    everyone(200),
    async (w) => ({
      ...(await asCleaner(w)),
      body: { turnoverId: await turnoverOf(w), isDone: true },
    }),
  ],
  'POST /api/clean/:token/task': [
    everyone(200),
    async (w) => {
      const { _id, param } = await asCleaner(w);
      return {
        param,
        body: {
          taskId: await made(w, '/api/tasks', { ...chore(w), cleanerId: _id }),
          isDone: true,
        },
      };
    },
  ],
  'POST /api/clean/:token/problem': [
    everyone(200),
    async (w) => ({ ...(await asCleaner(w)), body: chore(w) }),
  ],
  'POST /api/clean/:token/photo': [
    everyone(200),
    async (w) => {
      const { param, report } = await asCleaner(w);
      return { param, query: { taskId: await report() }, body: await photoForm() };
    },
  ],
  'GET /api/cleaner-calendars/:file': [
    everyone(200),
    async (w) => ({ param: (await asCleaner(w)).file }),
  ],
  'GET /api/keys': [ANY_USER],
  'POST /api/keys': [ANY_USER, () => ({ body: access() })],
  'DELETE /api/keys/:id': [ONLY_OWNER_KNOWS, ofNew('/api/keys', access)],
  'GET /api/webhooks': [ANY_USER],
  'POST /api/webhooks': [ANY_USER, () => ({ body: hook() })],
  'PUT /api/webhooks/:id': [ONLY_OWNER_KNOWS, ofFirst('/api/webhooks', hook, hook)],
  'GET /api/webhooks/:id/deliveries': [ONLY_OWNER_KNOWS, ofFirst('/api/webhooks', hook)],
  'POST /api/webhooks/:id/test': [ONLY_OWNER_KNOWS, ofFirst('/api/webhooks', hook)],
  'DELETE /api/webhooks/:id': [ONLY_OWNER_KNOWS, ofNew('/api/webhooks', hook)],
  'GET /api/status': [ADMIN],
  'GET /api/clock': [ADMIN],
  'POST /api/clock/confirm': [ADMIN],
  'GET /api/address': [everyone(200)],
  'GET /api/installation': [everyone(200)],
  'GET /api/openapi.json': [everyone(200)],
  'POST /api/auth/setup': [
    everyone(400),
    (_, name) => ({ body: { ...account(name), token: 'guess' } }),
  ],
  'POST /api/auth/signup': [everyone(200), (_, name) => ({ body: account(name) })],
  'POST /api/auth/verify-email': [
    everyone(400),
    () => ({ body: { email: 'owner@example.com', code: '123456' } }),
  ],
  'POST /api/auth/resend-verification': [
    everyone(200),
    () => ({ body: { email: 'owner@example.com' } }),
  ],
  'POST /api/auth/login': [
    everyone(200),
    () => ({ body: { username: 'owner', password: PASSWORD } }),
  ],
  'POST /api/auth/correct-email': [
    everyone(401),
    () => ({ body: { username: 'owner', password: 'guess', email: 'new@example.com' } }),
  ],
  'POST /api/auth/logout': [ANY_USER],
  'GET /api/sessions': [ANY_USER],
  'DELETE /api/sessions': [ANY_USER],
  'DELETE /api/sessions/:id': [
    ONLY_OWNER_KNOWS,
    async (w) => ({ param: (await w.succeed(w.owner.get('/api/sessions')))[0]._id }),
  ],
  'POST /api/two-step/start': [ANY_USER, () => ({ body: { password: PASSWORD } })],
  'POST /api/two-step/confirm': [anyUser(400), () => ({ body: { code: 'guess' } })],
  'POST /api/two-step/recovery-codes': [
    anyUser(404),
    () => ({ body: { password: PASSWORD, code: 'guess' } }),
  ],
  'POST /api/two-step/end': [anyUser(404), () => ({ body: { password: PASSWORD, code: 'guess' } })],
  'POST /api/auth/forgot-password': [
    everyone(200),
    () => ({ body: { email: 'owner@example.com' } }),
  ],
  'POST /api/auth/reset-password': [
    everyone(400),
    () => ({ body: { token: 'guess', password: PASSWORD } }),
  ],
  'GET /api/auth/guest-token/:shortId': [everyone(200), (w) => ({ param: w.qr.shortId })],
  'POST /api/auth/validate-guest-token': [everyone(200), () => ({ body: { token: 'guess' } })],
  'POST /api/auth/guest-entry': [everyone(200), (w) => ({ body: { shortId: w.qr.shortId } })],
  'GET /api/users/profile': [ANY_USER],
  'PUT /api/users/profile': [ANY_USER, () => ({ body: { bio: 'Hello' } })],
  'POST /api/users/confirm-email': [anyUser(400), () => ({ body: { code: '123456' } })],
  'PUT /api/users/change-password': [
    ANY_USER,
    () => ({ body: { currentPassword: PASSWORD, newPassword: 'another password' } }),
  ],
  'DELETE /api/users/pending-email': [ANY_USER],
  'GET /api/phone': [ANY_USER, () => ({ query: { number: '030 1234567' } })],
  'GET /api/users/search': [ANY_USER, () => ({ query: { term: 'own' } })],
  'GET /api/users': [ADMIN],
  'DELETE /api/users/:id': [
    ADMIN,
    async (w, name) => ({ param: (await w.host(`doomed-${name}`)).userId }),
  ],
  'POST /api/users/generate-pin': [ADMIN, () => ({ body: { role: 'host' } })],
  'GET /api/property/user/current': [ANY_USER],
  'GET /api/property/:id': [TEAM, (w) => ({ param: w.propertyId })],
  'POST /api/property': [ANY_USER, () => ({ body: house })],
  'PUT /api/property/:id': [OWNER, (w) => ({ param: w.propertyId, body: house })],
  'DELETE /api/property/:id': [OWNER, (w) => ({ param: w.propertyId })],
  'GET /api/faq/:propertyId': [TEAM, (w) => ({ param: w.propertyId })],
  'POST /api/faq': [TEAM, ({ propertyId }) => ({ body: { propertyId, questions: [] } })],
  'GET /api/qrcode/:propertyId': [TEAM, (w) => ({ param: w.propertyId })],
  'POST /api/qrcode/generate': [TEAM, ({ propertyId }) => ({ body: { propertyId, type: 'link' } })],
  'DELETE /api/qrcode/:id': [
    TEAM,
    async (w) => ({ param: (await w.code(w.owner, w.propertyId))._id }),
  ],
  'GET /api/qr-image/:shortId': [everyone(200), (w) => ({ param: w.qr.shortId })],
  'GET /api/invitation/pending': [ANY_USER],
  'GET /api/invitation/sent': [ANY_USER],
  'POST /api/invitation/send': [
    OWNER,
    ({ propertyId }) => ({ body: { propertyId, inviteeUsername: 'stranger' } }),
  ],
  'DELETE /api/invitation/cancel/:id': [
    ONLY_OWNER_KNOWS,
    async (w) => ({ param: await invited(w) }),
  ],
  'POST /api/invitation/accept': [
    INVITEE,
    async (w) => ({ body: { invitationId: await invited(w) } }),
  ],
  'POST /api/invitation/deny': [
    INVITEE,
    async (w) => ({ body: { invitationId: await invited(w) } }),
  ],
  'POST /api/invitation/remove-manager': [
    OWNER,
    (w) => ({ body: { propertyId: w.propertyId, managerId: w.people.manager.userId } }),
  ],
  'POST /api/invitation/leave-property': [MANAGER, ({ propertyId }) => ({ body: { propertyId } })],
  'GET /api/dashboard/stats': [ANY_USER],
  'GET /api/dashboard/activity': [ANY_USER],
  'GET /api/auth/guest-check/:shortId': [everyone(200), (w) => ({ param: w.qr.shortId })],
  'PUT /api/qrcode/:id': [
    TEAM,
    (w) => ({ param: w.embed._id, body: { origins: ['https://other.example'] } }),
  ],
  'GET /api/tours/services': [ON_THE_PROPERTY, ({ propertyId }) => ({ query: { propertyId } })],
  'GET /api/tours/services/:id': [ON_THE_PROPERTY, async (w) => ({ param: await tourOf(w) })],
  'GET /api/tours/viator/products/:id': [
    [401, 200, 200, 200, 200, 200, 200],
    () => ({ param: 'P1' }),
  ],
  'POST /api/tours/interest': [
    ON_THE_PROPERTY,
    async (w) => ({ body: { tourId: await tourOf(w), action: 'book' } }),
  ],
  'GET /api/tours/overview/:propertyId': [TEAM, (w) => ({ param: w.propertyId })],
  'POST /api/tours/services': [TEAM, (w) => ({ body: walk(w) })],
  'PUT /api/tours/services/:id': [TEAM, async (w) => ({ param: await tourOf(w), body: walk(w) })],
  'DELETE /api/tours/services/:id': [TEAM, async (w) => ({ param: await tourOf(w) })],
  'POST /api/tours/photos': [ANY_USER, async () => ({ body: await photoForm() })],
  'GET /api/tours/photos/:id': [
    everyone(200),
    async (w) => ({ param: (await w.owner.post('/api/tours/photos', await photoForm())).body._id }),
  ],
  'GET /api/tours/viator/destinations': [ANY_USER, () => ({ query: { term: 'sev' } })],
  'PUT /api/tours/viator/destination': [
    TEAM,
    ({ propertyId }) => ({ body: { propertyId, destinationId: '556' } }),
  ],
  'POST /api/assistant/translate': [
    [401, 403, 403, 404, 404, 503, 503],
    ({ propertyId }) => ({
      body: { propertyId, question: 'Pets?', answer: 'No.', visibility: 'guest', language: 'de' },
    }),
  ],
  'GET /api/translations': [ANY_USER],
  'PUT /api/translations/settings': [ANY_USER, () => ({ body: { includesStay: false } })],
  'POST /api/translations/retry': [ANY_USER],
  'GET /api/translations/texts': [ANY_USER, () => ({ query: { language: 'it' } })],
  'PUT /api/translations/texts/:id': [
    [401, 403, 403, 412, 412, 200, 200],
    async (w, name) => {
      const text = `The pool is shut for ${name}`;
      await w.succeed(w.owner.post('/api/notices', { ...notice(w), text }));
      const query = new URLSearchParams({ language: 'it', state: 'missing', search: text });
      const { texts } = await w.succeed(w.owner.get(`/api/translations/texts?${query}`));
      return { param: texts[0]._id, body: { language: 'it', parts: ['La piscina è chiusa'] } };
    },
  ],
  'GET /api/translations/pending': [ANY_USER],
  'POST /api/translations/pending': [
    ANY_USER,
    () => ({ body: { translations: [{ _id: 't0', language: 'it', parts: ['Ciao'] }] } }),
  ],
  'GET /api/translations/export': [ANY_USER],
  'POST /api/translations/import': [
    ANY_USER,
    () => ({ body: fileForm('ID,it\nt0-1,Ciao', 'a.csv') }),
  ],
  'POST /api/inbox/:id/translate': [TEAM, ofThread({ message: 'You can park beside the house.' })],
  'POST /api/essentials/details': [
    TEAM,
    ({ propertyId }) => ({
      body: { propertyIds: [propertyId], details: { iron: { value: 'yes' } } },
    }),
  ],
  'GET /api/assistant/usage': [ADMIN],
  'POST /api/assistant/test': [ADMIN],
  'GET /api/users/export': [ANY_USER],
  'GET /api/dashboard/insights': [TEAM, ({ propertyId }) => ({ query: { propertyId } })],
  'GET /api/dashboard/export': [TEAM, ({ propertyId }) => ({ query: { propertyId } })],

  'GET /api/inbox': [ANY_USER],
  'GET /api/inbox/counts': [ANY_USER],
  'GET /api/inbox/events': [ANY_USER],
  'GET /api/inbox/:id': [TEAM, ofThread()],
  'POST /api/inbox/:id/read': [TEAM, ofThread({ position: 1 })],
  'POST /api/inbox/:id/reply': [TEAM, ofThread({ message: 'Hello' })],
  'POST /api/inbox/:id/state': [TEAM, ofThread({ action: 'resolve' })],
  'DELETE /api/inbox/:id': [
    TEAM,
    async (w) => ({ param: (await (await w.guest(w.qr)).ask('Hello')).thread_id }),
  ],
  'GET /api/learning': [ANY_USER],
  'POST /api/learning/answer': [
    TEAM,
    (w) => ({
      body: {
        questionIds: [],
        propertyIds: [w.propertyId],
        question: 'Q',
        answer: 'A',
        visibility: 'guest',
      },
    }),
  ],
  'POST /api/learning/attach': [
    TEAM,
    async (w) => ({
      body: { questionIds: [], propertyId: w.propertyId, faqId: await faqOf(w), phrasings: ['Q'] },
    }),
  ],
  'POST /api/learning/dismiss': [ANY_USER, () => ({ body: { questionIds: [] } })],

  'GET /api/alerts': [ANY_USER],
  'PUT /api/alerts': [ANY_USER, () => ({ body: {} })],
  'POST /api/alerts/push': [
    ANY_USER,
    () => ({
      body: {
        endpoint: 'https://push.invalid/1',
        keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) },
      },
    }),
  ],
  'DELETE /api/alerts/push': [ANY_USER, () => ({ query: { endpoint: 'https://push.invalid/2' } })],
  'POST /api/alerts/test': [ANY_USER, () => ({ body: { channel: 'email' } })],

  'GET /api/extras': [ANY_USER],
  'POST /api/extras': [TEAM, (w) => ({ body: late(w) })],
  'PUT /api/extras/:id': [TEAM, async (w) => ({ param: await extraOf(w), body: late(w) })],
  'DELETE /api/extras/:id': [TEAM, async (w) => ({ param: await extraOf(w) })],
  'GET /api/requests': [ANY_USER],
  'POST /api/requests/:id/reopen': [
    TEAM,
    async (w) => {
      const param = await requestOf(w);
      const body = { status: 'declined' };
      await w.owner.post(`/api/requests/${param}/decision`, body);
      return { param, body };
    },
  ],
  'POST /api/requests/:id/decision': [
    TEAM,
    async (w) => ({ param: await requestOf(w), body: { status: 'declined' } }),
  ],

  'POST /ai/request': [THAT_GUEST, inThread(async (w) => ({ extraId: await extraOf(w) }))],
  'GET /ai/events': [THAT_GUEST, (w) => ({ query: { threadId: w.people.guest.thread_id } })],
  'POST /ai/rate': [
    THAT_GUEST,
    inThread(async (w) => ({
      messageId: (await w.people.guest.ask('Where can we park?')).messages[1].id,
      helpful: true,
    })),
  ],
  'POST /ai/conversation/email': [THAT_GUEST, inThread(() => ({ email: null }))],
  'POST /ai/conversation/erase': [
    THAT_GUEST,
    async (w) => ({ body: (await w.people.guest.get('/ai/start')).body }),
  ],
  'GET /api/essentials/:propertyId': [TEAM, ofProperty()],
  'PUT /api/essentials/:propertyId': [TEAM, ofProperty({})],
  'GET /api/notices/:propertyId': [TEAM, ofProperty()],
  'POST /api/notices': [TEAM, (w) => ({ body: notice(w) })],
  'DELETE /api/notices/:id': [
    TEAM,
    async (w) => ({ param: (await w.owner.post('/api/notices', notice(w))).body._id }),
  ],
  'GET /ai/guide': [THAT_GUEST, (w) => ({ query: { threadId: w.people.guest.thread_id } })],

  'POST /api/faq/restore': [
    TEAM,
    async (w) => {
      const faqId = await faqOf(w);
      const { propertyId } = w;
      await w.owner.post('/api/faq', {
        propertyId,
        questions: [{ _id: faqId, answer: 'Changed' }],
      });
      return { body: { propertyId, faqId } };
    },
  ],
  'GET /api/faq/history': [TEAM, ({ propertyId }) => ({ query: { propertyId } })],
  'GET /api/faq/:propertyId/gaps': [TEAM, ofProperty()],
  'GET /api/faq/:propertyId/export': [TEAM, ofProperty()],
  'POST /api/faq/import/preview': [
    TEAM,
    ({ propertyId }) => ({
      query: { propertyId },
      body: fileForm('Question,Answer\nPets?,No.', 'a.csv'),
    }),
  ],
  'POST /api/faq/photos': [ANY_USER, async () => ({ body: await photoForm() })],
  'GET /ai/photos/:id': [
    [401, 404, 200, 404, 404, 200, 200],
    async ({ owner, propertyId }) => {
      const { _id } = (await owner.post('/api/faq/photos', await photoForm())).body;
      await owner.post('/api/faq', {
        propertyId,
        questions: [{ question: 'Q', answer: 'A', photoIds: [_id] }],
      });
      return { param: _id, query: { propertyId } };
    },
  ],
  'GET /api/shared-faqs': [ANY_USER],
  'POST /api/shared-faqs': [OWNER, (w) => ({ body: sharing(w) })],
  'PUT /api/shared-faqs/:id': [
    ONLY_OWNER_KNOWS,
    async (w) => ({ param: await sharedOf(w), body: sharing(w) }),
  ],
  'DELETE /api/shared-faqs/:id': [ONLY_OWNER_KNOWS, async (w) => ({ param: await sharedOf(w) })],
  'POST /api/shared-faqs/:id/follow': [
    TEAM,
    async (w) => ({ param: await sharedOf(w), body: { propertyId: w.propertyId } }),
  ],

  'POST /api/property/:id/duplicate': [OWNER, ofProperty(house)],
  'POST /api/property/import/preview': [
    ANY_USER,
    () => ({ body: fileForm('Name,Address\nHouse,Here', 'a.csv') }),
  ],
  'POST /api/property/import': [ANY_USER, () => ({ body: { properties: [house] } })],
  'POST /api/qrcode/permanent': [TEAM, (w) => ({ body: { propertyIds: [w.propertyId] } })],

  'GET /api/stays': [ANY_USER, () => ({ query: { from: '2100-01-01', to: '2100-02-01' } })],
  'GET /api/stays/today': [ANY_USER],
  'GET /api/stays/questions': [ANY_USER],
  'POST /api/stays/:id/merge': [
    [401, 403, 403, 404, 404, 400, 400],
    async (w, name) => {
      const id = await stayOf(w, name);
      return { param: id, body: { otherId: id } };
    },
  ],
  'GET /api/secrets': [TEAM, ({ propertyId }) => ({ query: { propertyId } })],
  'GET /api/secrets/public/:propertyId': [TEAM, ofProperty()],
  'POST /api/secrets/check': [
    TEAM,
    ({ propertyId }) => ({ body: { propertyIds: [propertyId], question: '', answer: '4821' } }),
  ],
  'POST /api/secrets/:id/fix': [
    TEAM,
    async (w) => {
      const { propertyId, owner, succeed } = w;
      await succeed(owner.post('/api/notices', { ...notice(w), text: 'The gate code is 8080' }));
      const [{ _id }] = await succeed(owner.get('/api/secrets'));
      return { param: _id, body: { propertyId, fix: 'restrict' } };
    },
  ],
  'POST /api/stays': [
    TEAM,
    ({ propertyId }, name) => ({ body: { propertyId, ...nightFor(name) } }),
  ],
  'GET /api/stays/:id': [TEAM, async (w, name) => ({ param: await stayOf(w, name, 10) })],
  'PUT /api/stays/:id': [TEAM, async (w, name) => ({ param: await stayOf(w, name), body: {} })],
  'GET /api/stays/:id/welcome': [TEAM, async (w, name) => ({ param: await stayOf(w, name) })],
  'GET /api/calendars': [ANY_USER],
  'POST /api/calendars': [TEAM, async (w) => ({ body: await feedOf(w) })],
  'POST /api/calendars/:id/sync': [TEAM, calendarOf],
  'DELETE /api/calendars/:id': [TEAM, calendarOf],
  'POST /ai/unlock': [[401, 403, 400, 403, 403, 403, 403], () => ({ body: { pin: '123456' } })],
  'POST /api/stays/import/preview': [
    TEAM,
    ({ propertyId }) => ({
      query: { propertyId },
      body: fileForm('Check-in,Check-out\n2100-06-01,2100-06-03', 'a.csv'),
    }),
  ],
  'POST /api/stays/import': [
    TEAM,
    ({ propertyId }, name) => ({ body: { stays: [{ propertyId, ...nightFor(name, 70) }] } }),
  ],
  'GET /api/stays/unsent': [ANY_USER],
  'GET /api/stays/:id/messages': [TEAM, async (w, name) => ({ param: await stayOf(w, name, 80) })],
  'POST /api/stays/:id/messages': [
    TEAM,
    async (w) => ({
      param: await welcomedStayOf(w),
      body: { templateId: 'welcome', action: 'handled' },
    }),
  ],
  'GET /api/templates': [ANY_USER],
  'POST /api/templates': [ANY_USER, () => ({ body: reminder })],
  'PUT /api/templates/:id': [
    ONLY_OWNER_KNOWS,
    async (w) => ({ param: await templateOf(w), body: reminder }),
  ],
  'DELETE /api/templates/:id': [ONLY_OWNER_KNOWS, async (w) => ({ param: await templateOf(w) })],
  'GET /api/guest-page/:propertyId': [TEAM, ofProperty()],
  'PUT /api/guest-page/:propertyId': [TEAM, ofProperty({ arrivalForm: 'required' })],
  'POST /api/guest-page/:propertyId/photo': [TEAM, async (w) => ofProperty(await photoForm())(w)],
  'DELETE /api/guest-page/:propertyId/photo': [TEAM, ofProperty()],
  'POST /api/guest-page/:propertyId/arrival-link': [TEAM, ofProperty()],
  'GET /api/guest-page/:propertyId/sections': [TEAM, ofProperty()],
  'PUT /api/guest-page/:propertyId/sections': [
    TEAM,
    async (w) => ofProperty({ faqId: await faqOf(w), section: 'area' })(w),
  ],
  'PUT /api/brand': [ANY_USER, () => ({ body: { color: '#123456' } })],
  'POST /api/brand/logo': [ANY_USER, async () => ({ body: await photoForm() })],
  'DELETE /api/brand/logo': [
    ANY_USER,
    async (w) => void (await w.owner.post('/api/brand/logo', await photoForm())),
  ],
  'GET /api/pictures/:id': [everyone(200), async (w) => ({ param: await pictureOf(w) })],
  'GET /ai/home': [THAT_GUEST, (w) => ({ query: { threadId: w.people.guest.thread_id } })],
  'POST /ai/stay/form': [
    THAT_GUEST,
    inStay({ arrivalTime: '18:00', guestCount: 2, acceptsRules: true }),
  ],
  'POST /ai/stay/leave': [THAT_GUEST, inStay({ hasLeft: true })],
  'POST /ai/conversation/photos': [
    THAT_GUEST,
    async (w) => ({ query: { threadId: w.people.guest.thread_id }, body: await photoForm() }),
  ],
  'GET /ai/conversation/photos/:id': [
    [401, 404, 200, 404, 404, 200, 200],
    async (w) => ({ param: await guestPhotoOf(w) }),
  ],
  'GET /ai/open': [ON_THE_PROPERTY, ({ propertyId }) => ({ query: { propertyId } })],
  'GET /ai/start': [ON_THE_PROPERTY, ({ propertyId }) => ({ query: { propertyId } })],
  'POST /ai/chat': [
    THAT_GUEST,
    (w) => ({ body: { thread_id: w.people.guest.thread_id, message: 'Hello' } }),
  ],
  'POST /ai/check': [THAT_GUEST, async (w) => ({ body: await w.people.guest.ask('Hello') })],
  'GET /ai/conversation/history': [
    THAT_GUEST,
    (w) => ({ query: { threadId: w.people.guest.thread_id } }),
  ],
  'POST /ai/conversation/save': [
    THAT_GUEST,
    (w) => ({ body: { threadId: w.people.guest.thread_id } }),
  ],
};

/** What an API key may call, by the scope that it needs. Every key may read, and all else is refused. */
export const KEY_TABLE = {
  read: /^GET \/api\/(property\/(user\/current|:id)|groups|homes|essentials.*|notices.*|faq\/:propertyId|shared-faqs|stays(\/(today|questions|:id|:id\/welcome))?|calendars|turnovers)$/,
  stays:
    /^(POST|PUT) \/api\/(stays(\/(:id|:id\/merge|external.*|confirm|import))?|turnovers\/:id)$/,
  knowledge: /^(POST|PUT|DELETE) \/api\/(faq|shared-faqs(\/import|\/:id)?|essentials.*|notices.*)$/,
  inbox:
    /^(GET|POST|PUT) \/api\/(inbox(\/counts|\/:id(\/(reply|state|notes|assignee))?)?|requests.*|tasks(\/:id(\/tell)?)?)$/,
};

/** Gives the team another home, with a visitor and a guest. */
export async function withFreshHome(w) {
  const propertyId = await w.home(w.owner, { timeZone: 'UTC' });
  const qr = await w.code(w.owner, propertyId);
  const embed = await w.code(w.owner, propertyId, {
    type: 'embed',
    origins: ['https://site.example'],
  });
  await w.appoint(w.owner, w.people.manager, propertyId);
  const people = { ...w.people, visitor: await w.guest(embed), guest: await w.guest(qr) };
  return { ...w, propertyId, qr, embed, people };
}

export async function populate(settings) {
  const viator = await startFakeViator();
  onTestFinished(viator.stop);
  const w = await startApp({
    ...viator.settings,
    METRICS_TOKEN: 'sixteen-characters',
    ...settings,
  });
  const people = {
    anonymous: w.anonymous,
    owner: await w.host('owner'),
    stranger: await w.host('stranger'),
    admin: await w.admin(),
    manager: await w.host('manager'),
  };
  return withFreshHome({ ...w, owner: people.owner, people });
}

/** Sets up what a route needs, and returns the call, which resolves to its status. */
export async function prepareCall(world, route, name, label = name) {
  const [method, path] = route.split(' ');
  const { param, query, body, headers } = (await TABLE[route][1]?.(world, label)) ?? {};
  const url = `${path.replace(/:\w+/, param)}?${new URLSearchParams(query)}`;
  return async () => (await world.people[name].call(method)(url, body, headers)).status;
}
