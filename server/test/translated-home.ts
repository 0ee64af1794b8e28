import { onTestFinished } from 'vitest';
import { startFakeLibreTranslate } from './fake-translators.ts';
import { startWithHome } from './start-app.ts';

export const PARKING = {
  question: '¿Dónde se puede aparcar?',
  answer: 'En la plaza, de 9:00 a 20:00, por 12 € al día.',
  visibility: 'public',
};

export const ASK_PARKING = { it: 'Dove posso parcheggiare?', en: 'Where can I park?' };

/** A Spanish host with one FAQ. `startEngine` is null for an installation without an engine. */
export async function startTranslatedHome({
  startEngine = startFakeLibreTranslate,
  faqs = [PARKING],
  ...overrides
} = {}) {
  const engine = await startEngine?.();
  if (engine) onTestFinished(engine.stop);
  const w = await startWithHome(
    { language: 'es', timeZone: 'UTC', faqs },
    { ...engine?.settings, ...overrides },
  );
  const { owner, propertyId, succeed } = w;
  const texts = async (language = 'it', who = owner) =>
    (await succeed(who.get(`/api/translations/texts?language=${language}`))).texts;
  return {
    ...w,
    engine,
    texts,
    sent: () => engine.requests.flatMap(({ texts }) => texts).join('\n'),
    tick: (...languages) => succeed(owner.put('/api/translations/settings', { languages })),
    correct: ({ _id }, parts, who = owner) =>
      who.put(`/api/translations/texts/${_id}`, { language: 'it', parts }),
    /** The reply to a new guest's question on parking. */
    parkingIn: async (language) =>
      (await (await w.guest(w.qr)).ask(ASK_PARKING[language], { language })).messages[1],
    guideOf: (guest, language = 'it') =>
      succeed(guest.get(`/ai/guide?threadId=${guest.thread_id}&language=${language}`)),
    async editFaq(changes) {
      const [first, ...rest] = await succeed(owner.get(`/api/faq/${propertyId}`));
      await succeed(
        owner.post('/api/faq', { propertyId, questions: [{ ...first, ...changes }, ...rest] }),
      );
    },
  };
}
