import { readOutbox } from './outbox.ts';

export const PASSWORD = 'correct horse battery';

export const FAQS = [
  {
    question: 'Where can we park?',
    answer: 'On the gravel beside the house.',
    visibility: 'public',
  },
  {
    question: 'What is the Wi-Fi password?',
    answer: 'It is low-tide-lantern.',
    visibility: 'guest',
  },
  { question: 'What is the door code?', answer: 'The door code is 4821.', visibility: 'stay' },
];

export function fileForm(content, name) {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

/** People who use the product through its API. `request` is an injected call, or a real one. */
export function actors(request, dataDir) {
  function caller(headers = {}) {
    const call = (method) => (url, body, more) =>
      request(method, url, body, { ...headers, ...more });
    return { get: call('GET'), post: call('POST'), put: call('PUT'), delete: call('DELETE'), call };
  }
  const anonymous = caller();
  const signedIn = (session) => ({ ...session, ...caller({ 'x-auth-token': session.token }) });
  const lastMail = async (address) => (await readOutbox(dataDir, address)).at(-1);

  async function succeed(pending) {
    const { status, body } = await pending;
    if (status !== 200)
      throw new Error(`Setting up the test failed: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  async function host(username, extra = {}) {
    const email = `${username}@example.com`;
    await succeed(
      anonymous.post('/api/auth/signup', { username, email, password: PASSWORD, ...extra }),
    );
    const { code } = await lastMail(email);
    return {
      ...signedIn(await succeed(anonymous.post('/api/auth/verify-email', { email, code }))),
      username,
    };
  }

  async function admin(setupLink, username = 'root') {
    const token = new URL(setupLink).searchParams.get('token');
    const account = { token, username, email: `${username}@example.com`, password: PASSWORD };
    return { ...signedIn(await succeed(anonymous.post('/api/auth/setup', account))), username };
  }

  async function home(owner, { faqs = FAQS, ...fields } = {}) {
    const property = await succeed(
      owner.post('/api/property', {
        name: 'Test Cottage',
        propertyType: 'Cottage',
        location: '1 Test Lane',
        ...fields,
      }),
    );
    await succeed(owner.post('/api/faq', { propertyId: property._id, questions: faqs }));
    return property._id;
  }

  const code = (owner, propertyId, fields) =>
    succeed(owner.post('/api/qrcode/generate', { propertyId, type: 'qrcode', ...fields }));

  async function inThread(person, query = '') {
    const { thread_id } = await succeed(person.get(`/ai/start${query}`));
    async function ask(message, extra) {
      const run = await succeed(person.post('/ai/chat', { thread_id, message, ...extra }));
      return succeed(person.post('/ai/check', run));
    }
    const history = (page = 1) =>
      succeed(person.get(`/ai/conversation/history?threadId=${thread_id}&page=${page}`));
    return { ...person, thread_id, ask, history };
  }

  async function guest({ shortId }) {
    const { guestToken } = await succeed(anonymous.get(`/api/auth/guest-token/${shortId}`));
    return inThread({ ...caller({ authorization: `Bearer ${guestToken}` }), token: guestToken });
  }

  /** A stay, with the short id of its link. */
  async function stay(owner, propertyId, checkIn, checkOut, more) {
    const added = await succeed(
      owner.post('/api/stays', { propertyId, checkIn, checkOut, ...more }),
    );
    return { ...added, shortId: added.url.split('/').at(-1) };
  }

  /** Sets facts, each given as its value or as `[value, visibility]`. */
  function essentials(owner, propertyId, values, more) {
    const facts = Object.entries(values).map(([name, fact]) => {
      const [value, visibility] = [fact].flat();
      return [name, { value, visibility }];
    });
    return succeed(
      owner.put(`/api/essentials/${propertyId}`, { facts: Object.fromEntries(facts), ...more }),
    );
  }

  async function appoint(owner, manager, propertyId) {
    const { _id } = await succeed(
      owner.post('/api/invitation/send', { propertyId, inviteeUsername: manager.username }),
    );
    await succeed(manager.post('/api/invitation/accept', { invitationId: _id }));
  }

  return {
    anonymous,
    signedIn,
    lastMail,
    succeed,
    host,
    admin,
    home,
    code,
    inThread,
    guest,
    appoint,
    stay,
    essentials,
  };
}
