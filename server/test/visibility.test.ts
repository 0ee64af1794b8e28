import { contract } from '@porchlight/shared/contract';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import { maySee, narrowest, VISIBILITIES } from '@porchlight/shared/rules/visibility';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { day } from './day.ts';
import { says, startFakeLanguageModel } from './fake-language-model.ts';
import { photoForm } from './photos.ts';
import { startWithHome } from './start-app.ts';

// Every piece of knowledge holds a marker of its own. Each kind of guest then tries every way in,
// and no marker outside their visibility may come back, or reach the language model.

const SUBJECTS = [
  'Where can we park?',
  'What is the Wi-Fi password?',
  'What is the door code?',
  'When is the pool open?',
];
const TEXT_FACTS = FACT_NAMES.filter((name) => !name.startsWith('check'));
const level = fc.constantFrom(...VISIBILITIES);

const homes = fc.record({
  facts: fc.record(Object.fromEntries(TEXT_FACTS.map((name) => [name, level]))),
  notice: level,
  faqs: fc.array(
    fc.record({
      subject: fc.constantFrom(...SUBJECTS),
      visibility: level,
      placeholder: fc.option(fc.constantFrom(...TEXT_FACTS)),
      kind: fc.constantFrom('own', 'shared', 'overridden'),
    }),
    { minLength: 2, maxLength: 4 },
  ),
});

/** Builds the home, and returns each marker with the narrowest visibility that it has. */
async function furnish(w, propertyId, { facts, notice, faqs }) {
  const { owner, succeed } = w;
  const levels = { ...facts, doorCode: 'stay' };
  const markers = [...TEXT_FACTS.map((name) => [`zq${name}`, levels[name]]), ['zqnotice', notice]];
  await w.essentials(
    owner,
    propertyId,
    Object.fromEntries(TEXT_FACTS.map((name) => [name, [`zq${name}`, facts[name]]])),
  );
  const dates = { from: day(-1), until: day(1) };
  await succeed(
    owner.post('/api/notices', {
      propertyId,
      text: 'The pool is shut zqnotice',
      visibility: notice,
      ...dates,
    }),
  );

  const questions = [];
  const photos = [];
  for (const [at, { subject, visibility, placeholder, kind }] of faqs.entries()) {
    const marker = `zqfaq${at}`;
    const { _id: photoId } = await succeed(owner.post('/api/faq/photos', await photoForm()));
    const faq = {
      question: `${subject} ${marker}`,
      answer: `It is ${marker} ${placeholder ? `{{${placeholder}}}` : ''}`,
      translations: { de: { question: `Frage ${marker}`, answer: `Antwort ${marker}` } },
      photoIds: [photoId],
      visibility,
    };
    const base =
      kind === 'shared' ? faq : { question: subject, answer: 'Nothing.', visibility: 'public' };
    const shared =
      kind !== 'own' &&
      (await succeed(owner.post('/api/shared-faqs', { ...base, propertyIds: [propertyId] })));
    questions.push({ ...faq, _id: shared?._id });
    const reach = narrowest([visibility, levels[placeholder]]);
    markers.push([marker, reach], [photoId, reach]);
    photos.push([photoId, reach]);
  }
  const saved = await succeed(owner.post('/api/faq', { propertyId, questions }));
  return { markers, photos, faqIds: saved.map(({ _id }) => _id) };
}

async function callersOf(w, propertyId) {
  const wall = await w.code(w.owner, propertyId);
  const site = await w.code(w.owner, propertyId, { type: 'embed', origins: ['https://a.example'] });
  const earlier = await w.stay(w.owner, propertyId, day(-2), day(2), { doorCode: 'zqearlier' });
  const departed = await w.guest(wall);
  await w.succeed(departed.post('/ai/unlock', { pin: earlier.pin }));
  for (const subject of SUBJECTS) await departed.ask(subject);
  await w.succeed(
    w.owner.put(`/api/stays/${earlier._id}`, { checkIn: day(-5), checkOut: day(-3) }),
  );
  return [
    ['public', await w.guest(site)],
    ['guest', departed],
    ['guest', await w.guest(await w.stay(w.owner, propertyId, day(5), day(7)))],
    ['stay', await w.guest(await w.stay(w.owner, propertyId, day(-2), day(2)))],
  ];
}

async function everythingHeardBy(guest, propertyId, faqIds) {
  const { thread_id, token } = guest;
  const heard = [];
  const essentials = ['wifi', 'doorCode', 'access', 'address'].map((name) => `essential:${name}`);
  const messages = [
    ...[
      ...SUBJECTS,
      'parking or pool or code',
      'Wo ist der Parkplatz?',
      'I smell gas',
      'My 582913 does not work',
    ].map((message) => ({ message })),
    ...[...faqIds, ...essentials].map((faqId) => ({ message: 'This one', faqId })),
  ];
  for (const body of messages) {
    heard.push(
      String(
        (await guest.post('/ai/chat', { ...body, thread_id }, { accept: 'text/event-stream' }))
          .body,
      ),
    );
  }
  const query = new URLSearchParams({
    propertyId,
    threadId: thread_id,
    previewAs: 'stay',
    language: 'de',
  });
  for (const key of Object.keys(contract).filter((route) =>
    /^GET (?!.*(openapi|events))/.test(route),
  )) {
    const { body } = await guest.get(`${key.slice(4).replace(/:\w+/, propertyId)}?${query}`);
    heard.push(JSON.stringify(body));
  }
  heard.push(
    JSON.stringify((await guest.get(`/ai/conversation/history?threadId=${thread_id}&page=2`)).body),
  );
  heard.push(JSON.stringify((await guest.post('/api/auth/validate-guest-token', { token })).body));
  return heard.join();
}

test('no route, suggestion, stream, photo or prompt carries knowledge past its visibility', {
  timeout: 120_000,
}, async () => {
  const model = await startFakeLanguageModel(() => says('[1] Here you are.'));
  onTestFinished(model.stop);
  const w = await startWithHome({}, model.settings);
  let prompts = 0;

  await fc.assert(
    fc.asyncProperty(homes, async (home) => {
      const propertyId = await w.home(w.owner, { faqs: [], timeZone: 'UTC' });
      const { markers, photos, faqIds } = await furnish(w, propertyId, home);
      for (const [clearance, guest] of await callersOf(w, propertyId)) {
        model.requests.length = 0;
        const heard = await everythingHeardBy(guest, propertyId, faqIds);
        const prompted = JSON.stringify(model.requests);
        prompts += model.requests.length;
        expect(heard).not.toContain('zqearlier');
        expect(prompted).not.toContain('582913');
        for (const [marker, reach] of markers) {
          // Both ways, so that a server which told nothing would fail too.
          expect(heard.includes(marker), `${marker} (${reach}) for ${clearance}`).toBe(
            maySee(clearance, reach),
          );
          if (reach === 'stay' || !maySee(clearance, reach)) expect(prompted).not.toContain(marker);
        }
        for (const [id, reach] of photos) {
          expect((await guest.get(`/ai/photos/${id}`)).status).toBe(
            maySee(clearance, reach) ? 200 : 404,
          );
        }
      }
    }),
    { seed: 8, numRuns: 8, endOnFailure: true },
  );
  expect(prompts).toBeGreaterThan(0);
});
