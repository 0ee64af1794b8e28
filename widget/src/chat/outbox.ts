import type { ChatInput } from '@porchlight/shared/contract';
import { randomId } from '@porchlight/shared/random-id';
import { storage } from '../lib/storage.ts';

export type Question = Pick<ChatInput, 'message' | 'faqId' | 'askHost'>;
export type Unsent = Question & { clientMessageId: string };

/** Messages that the server has not acknowledged. They survive a reload, and each is sent once. */
export class Outbox {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  /** Read afresh each time, since another tab may share the outbox. */
  get items(): Unsent[] {
    try {
      const stored: Unsent[] = JSON.parse(storage.get(this.#key) ?? '[]');
      return stored.filter(({ message }) => typeof message === 'string');
    } catch {
      return [];
    }
  }

  /** Whoever types a waiting message again wants it to arrive, and not to arrive twice. */
  add(question: Question): void {
    const { items } = this;
    const isWaiting = items.some(
      ({ message, askHost }) => message === question.message && askHost === question.askHost,
    );
    if (!isWaiting) this.#save([...items, { ...question, clientMessageId: randomId() }]);
  }

  remove(done: { clientMessageId?: string }[]): void {
    this.#save(
      this.items.filter(
        (item) => !done.some(({ clientMessageId }) => clientMessageId === item.clientMessageId),
      ),
    );
  }

  #save(items: Unsent[]): void {
    storage.set(this.#key, items.length > 0 ? JSON.stringify(items) : null);
  }
}
