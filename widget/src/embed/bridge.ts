import type { Message } from '@porchlight/shared/contract';
import type { Visibility } from '@porchlight/shared/rules/visibility';

/** What the small loader and the chat, which loads later, know of each other. */

export type Mode = 'bubble' | 'inline' | 'page';

/** A token in place of an access code: the console's way in. */
export interface SignedIn {
  token: string;
  propertyId?: string;
  previewAs?: Visibility;
}

export interface WidgetEvents {
  open: undefined;
  close: undefined;
  /** The chat has loaded its conversation. */
  ready: undefined;
  /** A question or a reply was added. */
  message: Message;
}

export interface Bridge {
  baseUrl: string;
  mode: Mode;
  code: string;
  signedIn: SignedIn | undefined;
  language: string | null;
  greeting: string | null;
  close(): void;
  emit<Name extends keyof WidgetEvents>(name: Name, detail: WidgetEvents[Name]): void;
  /** Tells the site's owner, in the browser's console, once. */
  warn(line: string): void;
  /** For a chunk that failed to load: starts over if an upgrade took it away, else rejects. */
  recover(): Promise<void>;
}

export interface ChatHandle {
  ask(question: string): void;
  setLanguage(tag: string): void;
  focus(): void;
  destroy(): void;
}

export interface ChatModule {
  mount(container: HTMLElement, bridge: Bridge): Promise<ChatHandle>;
}
