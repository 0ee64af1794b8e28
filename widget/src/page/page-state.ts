import type { Home } from '@porchlight/shared/contract';
import type { Conversation } from '../chat/conversation.ts';
import type { Chapter } from '../guide/chapters.ts';

type Panel = 'home' | 'guide' | 'form';

export interface PhotoUpload {
  file: Blob;
  /** The same on each try, so that a lost reply does not post it twice. */
  key: string;
  problem?: 'photoFailed' | 'photoUnusable' | 'photoTooMany';
}

/** What the guest page's parts share. It outlives them, since a change of language makes them anew. */
class PageState {
  home?: Home;
  panel: Panel = 'home';
  /** On a phone, the chat takes the panel's place. Undefined until the guest or their history has decided. */
  isChatting?: boolean;
  section?: Chapter['name'];
  /** What has been typed into the form before arrival. */
  draft: Record<string, string> = {};
  upload?: PhotoUpload;
  readonly #chat: Conversation;

  constructor(chat: Conversation) {
    this.#chat = chat;
  }

  change(
    changes: Partial<Pick<PageState, 'home' | 'panel' | 'isChatting' | 'section' | 'upload'>>,
  ): void {
    Object.assign(this, changes);
    // Not at once: drawing runs the effects that are due, and the caller may be one of them.
    queueMicrotask(() => this.#chat.onChange());
  }

  show(screen: Panel | 'chat', section?: Chapter['name']): void {
    this.change(
      screen === 'chat' ? { isChatting: true } : { isChatting: false, panel: screen, section },
    );
  }
}

const states = new WeakMap<Conversation, PageState>();

export function pageOf(chat: Conversation): PageState {
  const state = states.get(chat) ?? new PageState(chat);
  states.set(chat, state);
  return state;
}
