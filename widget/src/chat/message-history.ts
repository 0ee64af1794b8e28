import type { HistoryPage, Message } from '@porchlight/shared/contract';

const PAGE_SIZE = 30;

/** The messages on the screen, oldest first, merged from the server's pages and from replies. */
export class MessageHistory {
  messages: Message[] = [];
  hasMore = false;
  /** Whether the guest has paged back at all, which is when "no more messages" means something. */
  hasPaged = false;
  /** How often the history has started again. A page asked for before that no longer belongs to it. */
  #resets = 0;

  unseen(messages: Message[]): Message[] {
    return messages.filter(({ id }) => !this.messages.some((known) => known.id === id));
  }

  clear(): void {
    this.messages = [];
  }

  append(messages: Message[]): void {
    this.messages = [...this.messages, ...this.unseen(messages)];
  }

  /** Earlier messages stay only if the newest page joins on to them. */
  mergeNewest({ messages, hasMore }: HistoryPage): void {
    const overlap = this.messages.findIndex(({ id }) => id === messages[0]?.id);
    this.messages = [...this.messages.slice(0, Math.max(overlap, 0)), ...messages];
    if (overlap <= 0) this.hasMore = hasMore;
    if (overlap < 0) {
      this.hasPaged = false;
      this.#resets++;
    }
  }

  async loadEarlier(fetchPage: (page: number) => Promise<HistoryPage>): Promise<void> {
    const resets = this.#resets;
    // New messages shift the pages, so this page may overlap what is shown. It leaves no gap.
    const { messages, hasMore } = await fetchPage(Math.floor(this.messages.length / PAGE_SIZE) + 1);
    if (resets !== this.#resets) return;
    this.messages = [...this.unseen(messages), ...this.messages];
    this.hasMore = hasMore;
    this.hasPaged = true;
  }
}
