import type { Porchlight } from './api.ts';
import { ChatElement } from './chat-element.ts';
import { baseUrl, script, UNREACHABLE, warn } from './server.ts';

const TAG = 'porchlight-chat';
const chats = () => [...document.querySelectorAll<ChatElement>(TAG)];

function createApi(): Porchlight {
  const listening = new AbortController();
  const chat = () =>
    chats().find((element) => element.parentNode === document.documentElement) ?? chats()[0];
  return {
    open: () => chat()?.open(),
    close: () => chat()?.close(),
    ask: (question) => chat()?.ask(question),
    setLanguage(tag) {
      for (const element of chats()) element.setLanguage(tag);
    },
    on(name, listener) {
      const handler = (event: Event) => listener((event as CustomEvent).detail);
      document.addEventListener(`porchlight:${name}`, handler, listening);
      return () => document.removeEventListener(`porchlight:${name}`, handler);
    },
    destroy() {
      listening.abort();
      for (const element of chats()) element.remove();
      delete window.Porchlight;
    },
  };
}

/** A bubble loads no chat until it is opened, so this is how a host learns of a mistake at once. */
function checkCode(code: string): void {
  fetch(`${baseUrl}/api/auth/guest-check/${encodeURIComponent(code)}`)
    .then((response) => response.json())
    .then(
      ({ problem }: { problem?: string }) => problem && warn(problem),
      () => warn(UNREACHABLE),
    );
}

function mountFromScript(code: string): void {
  const isInline = script.dataset.mode === 'inline';
  const isDuplicate = (other: Element) =>
    isInline ? other.getAttribute('code') === code : other.parentNode === document.documentElement;
  if (chats().some(isDuplicate)) return;

  const element = document.createElement(TAG);
  for (const name of ChatElement.observedAttributes) {
    const value = script.getAttribute(`data-${name}`);
    if (value) element.setAttribute(name, value);
  }
  if (!isInline) {
    // Beside the body, not in it: the body's transform cannot move it, and replacing the body spares it.
    document.documentElement.append(element);
    checkCode(code);
  } else if (document.body.contains(script)) script.after(element);
  else document.body.append(element);
}

if (!customElements.get(TAG)) customElements.define(TAG, ChatElement);
window.Porchlight ??= createApi();

const { code } = script.dataset;
if (code && document.body) mountFromScript(code);
else if (code) document.addEventListener('DOMContentLoaded', () => mountFromScript(code));
