import { onTestFinished } from 'vitest';
import { Conversation } from '../src/chat/conversation.ts';
import type { Bridge } from '../src/embed/bridge.ts';

/** A guest's chat, not yet opened. The tabs of one test share its storage and its server. */
export function openTab() {
  const emitted: string[] = [];
  const bridge: Partial<Bridge> = {
    baseUrl: 'http://porchlight.test',
    mode: 'page',
    code: 'code',
    emit: (name, message) => void emitted.push(message?.content ?? name),
  };
  const chat = new Conversation(bridge as Bridge, 'en');
  onTestFinished(() => chat.close());
  return {
    chat,
    emitted,
    shown: () => chat.history.messages.map(({ content }) => content),
    unsent: () => chat.outbox.items.map(({ message }) => message),
    /** Resolves when the sender next comes to rest. */
    idle: () =>
      new Promise<void>((resolve) => {
        chat.onChange = () => chat.sender.isSending || resolve();
      }),
  };
}
