import type { ChatInput } from '@porchlight/shared/contract';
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

  add(question: Question): void {
    // `crypto.randomUUID` is missing on plain HTTP.
    const clientMessageId = crypto.getRandomValues(new Uint32Array(3)).join('-');
    this.#save([...this.items, { ...question, clientMessageId }]);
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
