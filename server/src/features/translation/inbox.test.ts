import { expect, test } from 'vitest';
import { day } from '../../../test/day.ts';
import { refusal, travel } from '../../../test/start-app.ts';
import { startTranslatedHome } from '../../../test/translated-home.ts';
import { MINUTE } from '../../db/time.ts';

async function start(text = 'Il codice 4821 non funziona, siamo chiusi fuori') {
  const w = await startTranslatedHome({ faqs: [] });
  await w.essentials(w.owner, w.propertyId, { doorCode: '4821' });
  const guest = await w.guest(await w.stay(w.owner, w.propertyId, day(-1), day(1)));
  await guest.ask(text, { askHost: true });
  await w.jobs.drain();
  const path = `/api/inbox/${guest.thread_id}`;
  return {
    ...w,
    guest,
    thread: () => w.succeed(w.owner.get(path)),
    preview: (body) => w.owner.post(`${path}/translate`, body),
    async reply(body) {
      await w.succeed(w.owner.post(`${path}/reply`, body));
      await w.jobs.drain();
      return (await guest.history()).messages.at(-1);
    },
  };
}

test('each side reads the other translated, and the code in between never leaves', async () => {
  const w = await start();
  expect((await w.thread()).messages[0]).toMatchObject({
    content: '(es) Il codice 4821 non funziona, siamo chiusi fuori',
    isMachineTranslated: true,
    original: { language: 'it' },
  });
  expect((await w.thread()).excerpt).toMatch(/^\(es\) Il codice/);
  const message = 'Perdona, hay que marcar 4821 y después la tecla verde.';
  const { isNeeded, ...translation } = await w.succeed(w.preview({ message }));
  expect([isNeeded, translation]).toEqual([true, { content: `(it) ${message}`, language: 'it' }]);
  expect((await w.thread()).messages.filter(({ isTimed }) => !isTimed)).toHaveLength(2);

  expect(await w.reply({ message, translation })).toMatchObject({
    ...translation,
    isMachineTranslated: true,
    original: { content: message },
  });
  expect((await w.thread()).messages.at(-1)).toMatchObject({ content: message, translation });
  expect(w.engine.requests).toHaveLength(2);
  expect(w.sent()).not.toContain('4821');
});

test('a reply goes as written if the host says so, and is translated afterwards if nothing is said', async () => {
  const w = await start();
  const message = 'Estamos de camino, llegamos enseguida.';
  await w.guest.post('/ai/conversation/email', {
    thread_id: w.guest.thread_id,
    email: 'gio@example.com',
  });
  expect((await w.reply({ message, translation: null })).content).toBe(message);
  expect((await w.reply({ message })).content).toBe(`(it) ${message}`);
  travel(MINUTE);
  await w.jobs.drain();
  expect((await w.lastMail('gio@example.com')).text).toMatch(
    /\(it\) Estamos.*\n\nTraduzione automatica.*\nEstamos/,
  );
});

test('a preview says when none is needed, and why there is none', async () => {
  const w = await start();
  expect((await w.preview({ message: 'Stiamo arrivando, aspettateci lì.' })).body.isNeeded).toBe(
    false,
  );
  w.engine.fault = 'down';
  expect(await w.preview({ message: 'Estamos de camino.' })).toMatchObject(
    refusal(503, 'NOT_TRANSLATED'),
  );
  expect((await w.reply({ message: 'Estamos de camino.' })).content).toBe('Estamos de camino.');
});

test('the engine detects a language that is none of ours, and any message can be translated on request', async () => {
  const w = await start('Hej! Vi hittar inte nyckeln till förrådet.');
  expect(w.engine.requests).toMatchObject([{ source: undefined, target: 'es' }]);
  const [asked] = (await w.thread()).messages;
  expect((await w.preview({ messageId: asked.id, language: 'de' })).body.content).toBe(
    '(de) Hej! Vi hittar inte nyckeln till förrådet.',
  );

  const told = (await w.guest.ask('What is the door code?')).messages[1];
  expect(await w.preview({ messageId: told.id, language: 'de' })).toMatchObject(
    refusal(400, 'KEPT_FROM_MODEL'),
  );
});

test('a reply that only says the password keeps it, since the guest has asked for one', async () => {
  const w = await start('Qual è la password del wifi?');
  const reply = await w.reply({ message: 'Es girasol, todo en minúsculas.' });
  expect(reply.content).toBe('(it) Es girasol, todo en minúsculas.');
  expect(w.sent()).not.toContain('girasol');
});
