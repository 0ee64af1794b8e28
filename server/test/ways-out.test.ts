import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { maySee, VISIBILITIES } from '@porchlight/shared/rules/visibility';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stillValid } from '../../widget/src/guide/kept-guide.ts';
import { DAY, MINUTE } from '../src/db/time.ts';
import { day } from './day.ts';
import { says, startFakeLanguageModel } from './fake-language-model.ts';
import { startFakePushService } from './fake-push-service.ts';
import { readOutbox } from './outbox.ts';
import { startWithHome, travel } from './start-app.ts';
import { startReceiver } from './webhook-receiver.ts';

// A host tells a guest things, each with a marker of its own and some with a door code. Every way
// out is then read, during the stay and after it. Each must hold just what it may, no more or less.

const CLEARANCE = { visitor: 'public', wall: 'guest', early: 'guest', link: 'stay', pin: 'stay' };
const CODE = '739514';
const WITH_CODE = [`The door code is ${CODE}.`, `Der Türcode lautet ${CODE}.`];

const tellings = fc
  .array(
    fc.record({
      via: fc.constantFrom('faq', 'learning', 'inbox'),
      visibility: fc.constantFrom(...VISIBILITIES),
      words: fc.constantFrom('It is behind the shed.', ...WITH_CODE),
    }),
    { minLength: 3, maxLength: 5 },
  )
  .map((all) =>
    all.map((telling, at) => ({
      ...telling,
      marker: `zq${'abcde'[at]}`,
      hasCode: WITH_CODE.includes(telling.words),
      // A reply in the inbox is meant for whoever is in that thread.
      visibility: telling.via === 'inbox' ? 'public' : telling.visibility,
    })),
  );

async function arrive(w, propertyId, kind) {
  const [from, to] = kind === 'early' ? [20, 22] : [-2, 1];
  const stay = await w.stay(w.owner, propertyId, day(from), day(to));
  if (kind === 'early' || kind === 'link') return w.guest(stay);
  const onSite = kind === 'visitor' && { type: 'embed', origins: ['https://a.example'] };
  const guest = await w.guest(await w.code(w.owner, propertyId, onSite));
  if (kind === 'pin') await w.succeed(guest.post('/ai/unlock', { pin: stay.pin }));
  return guest;
}

/** Returns what the chat answered, where the assistant was asked. */
async function tell({ owner, succeed }, propertyId, guest, { via, visibility, words, marker }) {
  const faq = { question: `Where is ${marker}?`, answer: `${words} ${marker}`, visibility };
  const thread = `/api/inbox/${guest.thread_id}`;
  if (via === 'faq') {
    const stored = await succeed(owner.get(`/api/faq/${propertyId}`));
    const saved = await succeed(
      owner.post('/api/faq', { propertyId, questions: [...stored, faq] }),
    );
    const tap = { thread_id: guest.thread_id, message: 'Das hier bitte', faqId: saved.at(-1)._id };
    return String((await guest.post('/ai/chat', tap, { accept: 'text/event-stream' })).body);
  }
  const { run_id } = await guest.ask('Wo finde ich das eigentlich?', { askHost: true });
  if (via === 'learning') {
    const lesson = { ...faq, propertyIds: [propertyId], questionIds: [run_id], tellGuests: true };
    await succeed(owner.post('/api/learning/answer', lesson));
  } else {
    await succeed(owner.post(`${thread}/reply`, { message: faq.answer }));
    await succeed(owner.post(`${thread}/state`, { action: 'hand-back' }));
  }
}

test('every way out carries just what its reader may have by that way', async () => {
  const model = await startFakeLanguageModel(({ messages: [system, user] }) =>
    says(system.content.startsWith('Translate') ? user.content : '[1] Bitte sehr.'),
  );
  const [push, webhook] = [await startFakePushService(), await startReceiver()];
  onTestFinished(model.stop);
  onTestFinished(push.stop);
  const w = await startWithHome({}, { ...model.settings, OUTBOUND_ALLOW: '127.0.0.1' });
  await w.succeed(w.owner.put('/api/alerts', { webhookUrl: webhook.url }));
  await w.succeed(w.owner.post('/api/alerts/push', push.subscription));
  const mailTo = (address) => readOutbox(w.settings.DATA_DIR, address);

  async function check(kind, told) {
    vi.useRealTimers();
    rmSync(join(w.settings.DATA_DIR, 'outbox'), { recursive: true });
    for (const calls of [model.requests, push.received, webhook.calls]) calls.length = 0;
    const propertyId = await w.home(w.owner, { faqs: [], timeZone: 'UTC' });
    const guest = await arrive(w, propertyId, kind);
    const { thread_id } = guest;
    const email = `${thread_id}@example.com`;
    await w.succeed(guest.post('/ai/conversation/email', { thread_id, email }));

    // The guest repeats a code to the host, who is alerted on every channel.
    await guest.ask(`The door code ${CODE} does not work, zqguest`, { askHost: true });
    await w.jobs.drain();
    const alerts = async () =>
      [await mailTo('owner@example.com'), push.received, webhook.calls.map(({ body }) => body)].map(
        (sent) => JSON.stringify(sent),
      );
    for (const sent of await alerts())
      expect(sent).toContain('The door code •••• does not work, zqguest');

    const chat = [];
    for (const telling of told) chat.push(await tell(w, propertyId, guest, telling));
    travel(MINUTE);
    await w.jobs.drain();
    const readHistory = async () =>
      (await guest.get(`/ai/conversation/history?threadId=${thread_id}`)).body;
    const guide = await w.succeed(guest.get(`/ai/guide?threadId=${thread_id}`));
    const ways = {
      chat,
      guide,
      history: await readHistory(),
      mail: await mailTo(email),
      model: model.requests,
    };
    travel(3 * DAY);
    Object.assign(ways, { laterHistory: await readHistory(), offline: stillValid(guide) ?? '' });

    for (const { via, visibility, marker, hasCode } of told) {
      const isTold = maySee(CLEARANCE[kind], visibility);
      const isFaq = via !== 'inbox';
      const isByPerson = via !== 'faq';
      const isForStay =
        visibility === 'stay' || (isByPerson && hasCode && CLEARANCE[kind] === 'stay');
      const found = Object.entries(ways).map(([way, text]) => [
        way,
        JSON.stringify(text).includes(marker),
      ]);
      expect(Object.fromEntries(found), `${marker} via ${via}`).toEqual({
        chat: isTold && !isByPerson,
        history: isTold,
        guide: isTold && isFaq,
        mail: isTold && isByPerson && !isForStay,
        model: isTold && !hasCode && visibility !== 'stay',
        // After check-out, a stay's link has public knowledge alone, and its guide has lapsed.
        laterHistory:
          isTold && !isForStay && (kind !== 'link' || visibility === 'public' || !isFaq),
        offline: isTold && isFaq && visibility !== 'stay' && kind !== 'link',
      });
    }
    const kept = [ways.mail, ways.model, await alerts()];
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`\\b${CODE}\\b`));
  }

  const lessonOfCode = {
    via: 'learning',
    visibility: 'guest',
    words: WITH_CODE[0],
    marker: 'zqa',
    hasCode: true,
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...Object.keys(CLEARANCE)), tellings, check), {
    seed: 12,
    numRuns: 20,
    endOnFailure: true,
    examples: Object.keys(CLEARANCE).map((kind) => [kind, [lessonOfCode]]),
  });
});
