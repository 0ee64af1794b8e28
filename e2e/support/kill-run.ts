import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startSmtp } from '../../server/test/smtp.ts';
import { launchProduct } from './product.ts';

const WRITERS = 3;

/** Kills the server again and again under writes, then checks that all it acknowledged is there. */
export async function killRun(kills, settings = {}) {
  const smtp = await startSmtp();
  const product = await launchProduct({ ...settings, SMTP_URL: smtp.url });
  try {
    const owner = await product.admin();
    const propertyId = await product.home(owner);
    const qr = await product.code(owner, propertyId);
    const acknowledged = { messages: [], faqs: [] };
    let count = 0;
    let isRunning = true;

    async function ask() {
      const guest = await product.guest(qr);
      const message = `Please call me, number ${++count}.`;
      await product.succeed(
        guest.post('/ai/chat', { thread_id: guest.thread_id, message, askHost: true }),
      );
      acknowledged.messages.push({ guest, message });
    }
    async function teach() {
      const question = `Question ${++count}`;
      const faq = {
        question,
        answer: 'Yes.',
        visibility: 'guest',
        questionIds: [],
        propertyIds: [propertyId],
      };
      await product.succeed(owner.post('/api/learning/answer', faq));
      acknowledged.faqs.push(question);
    }
    async function keepWriting(write) {
      // A call that a kill cuts off was never acknowledged, and may be there or not.
      while (isRunning)
        await write()
          .catch(() => {})
          .then(() => sleep(20));
    }
    const writers = [teach, ...Array(WRITERS).fill(ask)].map(keepWriting);

    for (let kill = 0; kill < kills; kill++) {
      const before = acknowledged.messages.length;
      await expect
        .poll(() => acknowledged.messages.length, { intervals: [10], timeout: 30_000 })
        .toBeGreaterThan(before);
      await sleep((kill * 37) % 200);
      await product.stop('SIGKILL');
      await product.start();
    }
    isRunning = false;
    await Promise.all(writers);

    const stored = (await product.succeed(owner.get(`/api/faq/${propertyId}`))).map(
      ({ question }) => question,
    );
    expect(acknowledged.faqs.filter((question) => !stored.includes(question))).toEqual([]);
    for (const { guest, message } of acknowledged.messages) {
      expect((await guest.history()).messages).toMatchObject([
        { content: message },
        { outcome: 'host' },
      ]);
    }
    const unalerted = () =>
      acknowledged.messages.filter(
        ({ message }) => !smtp.received.some(({ text }) => text.includes(message)),
      );
    await expect.poll(() => unalerted().length, { timeout: 90_000 }).toBe(0);
    return {
      kills,
      messages: acknowledged.messages.length,
      faqs: acknowledged.faqs.length,
      mails: smtp.received.length,
    };
  } finally {
    await product.dispose();
    await smtp.stop();
  }
}
