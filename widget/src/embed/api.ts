import type { WidgetEvents } from './bridge.ts';

/** `window.Porchlight`. It drives the script tag's chat, or else the first `<porchlight-chat>` on the page. */
export interface Porchlight {
  open(): void;
  close(): void;
  /** Opens the chat, and sends the question as the visitor's. */
  ask(question: string): void;
  /** Takes a tag such as `de` or `fr-CA`. A language that we do not speak gets English. */
  setLanguage(tag: string): void;
  /** Returns a function that stops listening. */
  on<Name extends keyof WidgetEvents>(
    name: Name,
    listener: (detail: WidgetEvents[Name]) => void,
  ): () => void;
  /** Removes every chat with its listeners and timers. Including the script again starts afresh. */
  destroy(): void;
}

declare global {
  interface Window {
    Porchlight?: Porchlight;
  }
}
