import type { HistoryPage, Message } from '@porchlight/shared/contract';

const PAGE_SIZE = 30;

/** The messages on the screen, oldest first, merged from the server's pages and from replies. */
export class MessageHistory {
  messages: Message[] = [];
  hasMore = false;
  /** Whether the guest has paged back at all, which is when "no more messages" means something. */
  hasPaged = false;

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
  }

  async loadEarlier(fetchPage: (page: number) => Promise<HistoryPage>): Promise<void> {
    // New messages shift the pages, so this page may overlap what is shown. It leaves no gap.
    const { messages, hasMore } = await fetchPage(Math.floor(this.messages.length / PAGE_SIZE) + 1);
    this.messages = [...this.unseen(messages), ...this.messages];
    this.hasMore = hasMore;
    this.hasPaged = true;
  }
}
