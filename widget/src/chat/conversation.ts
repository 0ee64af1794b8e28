import { type Client, type Failure, failureOf } from '@porchlight/shared/client';
import type { Message, OpenChat } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Bridge } from '../embed/bridge.ts';
import { storage } from '../lib/storage.ts';
import { MessageHistory } from './message-history.ts';
import { Outbox, type Question } from './outbox.ts';
import { isFinal } from './refusal.ts';
import { Sender } from './sender.ts';
import { Session } from './session.ts';

const RETRY_MS = { first: 2000, longest: 15_000 };

const PATIENCE_MS = 3000;

/** One chat's state, as the components read it. It calls `onChange` whenever that must be drawn again. */
export class Conversation {
  /** Undefined until the server has let this caller in. */
  opened?: OpenChat;
  /** The server's or, without a connection, the one that the device has kept. */
  propertyName = 'Porchlight';
  failure?: Failure;
  /** Opening has failed, or takes so long that the copy on the device is shown meanwhile. */
  isCutOff = false;
  /** A waiting message has failed to leave. It stays so through each new try. */
  isStuck = false;
  /** The newest reply, for screen readers. History is not announced. */
  announcement?: Message;
  onChange = () => {};

  readonly client: Client;
  readonly outbox: Outbox;
  readonly history = new MessageHistory();
  readonly sender: Sender = new Sender(this);
  readonly #bridge: Bridge;
  readonly #session: Session;
  #lastRequested = 0;
  #lastApplied = 0;
  #failures = 0;
  #retry?: number;
  #isClosed = false;

  constructor(
    bridge: Bridge,
    public language: Language,
  ) {
    this.#bridge = bridge;
    this.#session = new Session(bridge);
    this.client = this.#session.client;
    this.outbox = new Outbox(`${this.#session.key}:outbox`);
  }

  get draft(): string {
    return storage.get(`${this.#session.key}:draft`) ?? '';
  }

  set draft(text: string) {
    storage.set(`${this.#session.key}:draft`, text || null);
  }

  /** Opens the chat or catches up with it, then sends whatever is waiting. */
  async sync(): Promise<void> {
    const cutOff = () => {
      this.isCutOff = !this.opened;
      this.onChange();
    };
    const timer = setTimeout(cutOff, PATIENCE_MS);
    const isOpen = await this.attempt(() => this.open());
    clearTimeout(timer);
    if (isOpen) await this.sender.flush();
    else cutOff();
  }

  /** Catches up quietly: a failure that may pass is not the guest's concern. */
  async refresh(): Promise<void> {
    try {
      await this.#apply(this.#session.read(this.language));
      this.onChange();
    } catch (error) {
      if (failureOf(error).status === 401) await this.sync();
    }
  }

  ask(question: Question): void {
    if (!question.message.trim()) return;
    this.outbox.add(question);
    this.onChange();
    if (this.opened) this.sender.flush();
    else if (this.failure) this.sync();
  }

  /** Whether this question has gone to a person since the reply to it. */
  wasPassedOn(reply: Message, question: string): boolean {
    const { messages } = this.history;
    const from = messages.indexOf(reply);
    return messages.some(
      (it, at) => at >= from && it.alert && messages[at - 1]?.content === question,
    );
  }

  close(): void {
    this.#isClosed = true;
    this.onChange = () => {};
    clearTimeout(this.#retry);
  }

  async loadEarlier(): Promise<void> {
    await this.attempt(() =>
      this.history.loadEarlier((page) => {
        const query = { threadId: this.opened?.thread_id ?? '', page };
        return this.client.call('GET /ai/conversation/history', { query });
      }),
    );
  }

  /** Keeps the work's failure for the guest to see, and resolves to whether it succeeded. */
  async attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
    }
    this.isStuck = this.outbox.items.length > 0 && (this.isStuck || Boolean(this.failure));
    this.#retryLater();
    this.onChange();
    return !this.failure;
  }

  /** A phone can lose its connection and still show one, so no event says when to try again. */
  #retryLater(): void {
    const { failure } = this;
    const isWanted = this.outbox.items.length > 0 || (!this.opened && this.#bridge.mode === 'page');
    clearTimeout(this.#retry);
    if (!isWanted) this.#failures = 0;
    else if (failure && !isFinal(failure) && !this.#isClosed) {
      const pause = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
      this.#retry = setTimeout(() => this.sync(), pause);
    }
  }

  open(): Promise<void> {
    return this.#apply(this.#session.open(this.language));
  }

  /** Takes in a question that was sent, with its reply. */
  receive(messages: Message[]): void {
    // A read that is still on its way may lack them.
    this.#lastApplied = ++this.#lastRequested;
    this.#announce(messages);
    this.history.append(messages);
  }

  #announce(messages: Message[]): void {
    for (const message of this.history.unseen(messages)) {
      this.announcement = message;
      this.#bridge.emit('message', message);
    }
  }

  async #apply(response: Promise<OpenChat>): Promise<void> {
    const request = ++this.#lastRequested;
    const opened = await response;
    // Applying an overtaken response would undo newer state, and dropping it could lose a change.
    if (request < this.#lastApplied) return this.refresh();
    this.#lastApplied = request;

    const { messages } = opened.history;
    if (opened.clearance === this.opened?.clearance) this.#announce(messages);
    // What a stay has told, or the host has narrowed since, must not stay on an earlier page.
    if (opened.guideVersion !== this.opened?.guideVersion) this.history.clear();
    this.history.mergeNewest(opened.history);
    this.announcement = messages.find(({ id }) => id === this.announcement?.id);
    this.outbox.remove(messages);
    if (!this.opened) this.#bridge.emit('ready', undefined);
    this.opened = opened;
    this.propertyName = opened.propertyName;
    this.isCutOff = false;
  }
}
