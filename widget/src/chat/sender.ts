import { type Client, failureOf } from '@porchlight/shared/client';
import type { Message, OpenChat } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { deliver } from './deliver.ts';
import type { Outbox } from './outbox.ts';

/** What sending needs of the conversation. */
interface Chat {
  client: Client;
  outbox: Outbox;
  opened?: OpenChat;
  language: Language;
  draft: string;
  onChange(): void;
  attempt(work: () => Promise<void>): Promise<boolean>;
  open(): Promise<void>;
  receive(messages: Message[]): void;
}

/** Sends the outbox in order, one message at a time, and stops at the first failure. */
export class Sender {
  isSending = false;
  /** The part of a reply that has arrived so far. */
  partial = '';
  readonly #chat: Chat;

  constructor(chat: Chat) {
    this.#chat = chat;
  }

  async flush(): Promise<void> {
    const chat = this.#chat;
    if (this.isSending) return;
    this.isSending = true;
    chat.onChange();
    while (chat.outbox.items.length > 0 && (await chat.attempt(() => this.#sendFirst())));
    this.isSending = false;
    chat.onChange();
  }

  async #sendFirst(mayReopen = true): Promise<void> {
    const chat = this.#chat;
    const [item] = chat.outbox.items;
    if (!item) return;
    const body = { ...item, thread_id: chat.opened?.thread_id ?? '', language: chat.language };
    try {
      const { messages } = await deliver(chat.client, body, (soFar) => {
        this.partial = soFar;
        chat.onChange();
      }).finally(() => {
        this.partial = '';
      });
      chat.outbox.remove([item]);
      chat.receive(messages);
    } catch (error) {
      const { status } = failureOf(error);
      if (status === 400) {
        // It would be refused again and block the messages behind it, so it goes back for editing.
        chat.outbox.remove([item]);
        chat.draft = `${item.message}\n${chat.draft}`.trim();
      }
      if (!mayReopen || (status !== 401 && status !== 404)) throw error;
      await chat.open();
      await this.#sendFirst(false);
    }
  }
}
