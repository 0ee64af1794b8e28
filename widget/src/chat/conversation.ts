import { type Client, createClient, type Failure, failureOf } from '@porchlight/shared/client';
import type { Message, OpenChat } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LAST_GUEST_CODE_KEY } from '@porchlight/shared/storage';
import type { Bridge } from '../embed/bridge.ts';
import { storage } from '../lib/storage.ts';
import { deliver } from './deliver.ts';
import { Outbox, type Question } from './outbox.ts';

const OPEN_TIMEOUT_MS = 20_000;

/** One chat's state and its talk with the server. It calls `onChange` whenever there is news to draw. */
export class Conversation {
  /** Undefined until the server has let this caller in. */
  opened?: OpenChat;
  messages: Message[] = [];
  hasMore = false;
  /** Whether the guest has paged back at all, which is when "no more messages" means something. */
  hasPaged = false;
  isSending = false;
  /** The part of a reply that has arrived so far. */
  partial = '';
  failure?: Failure;
  /** The newest reply, for screen readers. History is not announced. */
  announcement?: Message;
  onChange = () => {};

  readonly client: Client;
  readonly outbox: Outbox;
  private readonly key: string;
  private token: string | null;

  constructor(
    private readonly bridge: Bridge,
    public language: Language,
  ) {
    const { signedIn, code, baseUrl } = bridge;
    this.key = `porchlight:${signedIn ? `${signedIn.propertyId}:${signedIn.previewAs}` : code}`;
    this.token = signedIn?.token ?? storage.get(`${this.key}:token`);
    this.outbox = new Outbox(`${this.key}:outbox`);
    this.client = createClient(
      baseUrl,
      (): Record<string, string> =>
        this.token ? { authorization: `Bearer ${encodeURI(this.token)}` } : {},
    );
  }

  get draft(): string {
    return storage.get(`${this.key}:draft`) ?? '';
  }

  set draft(text: string) {
    storage.set(`${this.key}:draft`, text || null);
  }

  /** Opens the chat or catches up with it, then sends whatever is waiting. */
  async sync(): Promise<void> {
    if (await this.attempt(() => this.open())) await this.flush();
  }

  /** Catches up quietly: a failure that may pass is not the guest's concern. */
  async refresh(): Promise<void> {
    try {
      this.adopt(await this.reopen());
      this.onChange();
    } catch (error) {
      if (failureOf(error).status === 401) await this.sync();
    }
  }

  ask(question: Question): void {
    if (!question.message.trim()) return;
    this.outbox.add(question);
    this.onChange();
    if (this.opened) this.flush();
  }

  async loadEarlier(): Promise<void> {
    await this.attempt(async () => {
      // New messages shift the pages, so this page may overlap what is shown. It leaves no gap.
      const page = Math.floor(this.messages.length / 30) + 1;
      const query = { threadId: this.opened?.thread_id ?? '', page };
      const earlier = await this.client.call('GET /ai/conversation/history', { query });
      this.messages = [...this.unseen(earlier.messages), ...this.messages];
      this.hasMore = earlier.hasMore;
      this.hasPaged = true;
    });
  }

  private unseen(messages: Message[]): Message[] {
    return messages.filter(({ id }) => !this.messages.some((known) => known.id === id));
  }

  private announce(news: Message[]): void {
    this.announcement = news.at(-1) ?? this.announcement;
    for (const message of news) this.bridge.emit('message', message);
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
    }
    this.onChange();
    return !this.failure;
  }

  private reopen(signal?: AbortSignal): Promise<OpenChat> {
    const { propertyId, previewAs } = this.bridge.signedIn ?? {};
    return this.client.call('GET /ai/open', { query: { propertyId, previewAs }, signal });
  }

  private async enter(): Promise<OpenChat> {
    const { signedIn, code, mode } = this.bridge;
    const signal = AbortSignal.timeout(OPEN_TIMEOUT_MS);
    if (signedIn) return this.reopen(signal);
    const body = { shortId: code, token: this.token?.slice(0, 200) };
    const entry = await this.client.call('POST /api/auth/guest-entry', { body, signal });
    this.token = entry.guestToken;
    storage.set(`${this.key}:token`, this.token);
    if (mode === 'page') storage.set(LAST_GUEST_CODE_KEY, code);
    return entry;
  }

  private async open(): Promise<void> {
    this.adopt(await this.enter());
  }

  private adopt(opened: OpenChat): void {
    if (opened.clearance === this.opened?.clearance) {
      this.announce(this.unseen(opened.history.messages));
    } else {
      // What a stay has told must not outlast it on the screen.
      this.messages = [];
      this.announcement = undefined;
    }
    const { messages, hasMore } = opened.history;
    const overlap = this.messages.findIndex(({ id }) => id === messages[0]?.id);
    this.messages = [...this.messages.slice(0, Math.max(overlap, 0)), ...messages];
    if (overlap <= 0) this.hasMore = hasMore;
    this.outbox.remove(messages);
    if (!this.opened) this.bridge.emit('ready', undefined);
    this.opened = opened;
  }

  private async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    this.onChange();
    while (this.outbox.items.length > 0 && (await this.attempt(() => this.sendFirst())));
    this.isSending = false;
    this.onChange();
  }

  private async sendFirst(mayReopen = true): Promise<void> {
    const [item] = this.outbox.items;
    if (!item) return;
    const body = { ...item, thread_id: this.opened?.thread_id ?? '', language: this.language };
    try {
      const { messages } = await deliver(this.client, body, (soFar) => {
        this.partial = soFar;
        this.onChange();
      }).finally(() => {
        this.partial = '';
      });
      this.outbox.remove([item]);
      const news = this.unseen(messages);
      this.messages = [...this.messages, ...news];
      this.announce(news);
    } catch (error) {
      const { status } = failureOf(error);
      if (status === 400) {
        // It would be refused again and block the messages behind it, so it goes back for editing.
        this.outbox.remove([item]);
        this.draft ||= item.message;
      }
      if (!mayReopen || (status !== 401 && status !== 404)) throw error;
      await this.open();
      await this.sendFirst(false);
    }
  }
}
