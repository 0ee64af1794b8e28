import type { ChatInput } from '@porchlight/shared/contract';
import { storage } from '../lib/storage.ts';

export type Question = Pick<ChatInput, 'message' | 'faqId' | 'askHost'>;
export type Unsent = Question & { clientMessageId: string };

/** Messages that the server has not acknowledged. They survive a reload, and each is sent once. */
export class Outbox {
  items: Unsent[];

  constructor(private readonly key: string) {
    try {
      const stored: Unsent[] = JSON.parse(storage.get(key) ?? '[]');
      this.items = stored.filter(({ message }) => typeof message === 'string');
    } catch {
      this.items = [];
    }
  }

  add(question: Question): void {
    // `crypto.randomUUID` is missing on plain HTTP.
    const clientMessageId = crypto.getRandomValues(new Uint32Array(3)).join('-');
    this.save([...this.items, { ...question, clientMessageId }]);
  }

  remove(isDone: (item: Unsent) => boolean): void {
    this.save(this.items.filter((item) => !isDone(item)));
  }

  private save(items: Unsent[]): void {
    this.items = items;
    storage.set(this.key, items.length > 0 ? JSON.stringify(items) : null);
  }
}
