import { adoptStyles } from '../lib/adopt-styles.ts';
import type { Bridge, ChatHandle, Mode, SignedIn } from './bridge.ts';
import css from './frame.css?inline';
import { createLauncher, inkOn, launcherLabel } from './launcher.ts';
import { baseUrl, importChat, importCurrentChat, UNREACHABLE, warn } from './server.ts';

/** `<porchlight-chat>`. It draws the launcher itself, and fetches the chat when that is wanted. */
export class ChatElement extends HTMLElement {
  static observedAttributes = [
    'code',
    'mode',
    'color',
    'side',
    'greeting',
    'language',
    'offset-x',
    'offset-y',
    'z-index',
  ];

  declare signedIn?: SignedIn;

  #frame = document.createElement('div');
  #panel = document.createElement('div');
  #launcher = createLauncher();
  #chat?: Promise<ChatHandle | undefined>;
  #isOpen = false;
  #identity = '';

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    adoptStyles(root, css);
    root.append(this.#frame);
    this.#frame.append(this.#panel, this.#launcher);
    this.#panel.part.add('panel');
    this.#launcher.onclick = () => (this.#isOpen ? this.close() : this.open());
  }

  connectedCallback(): void {
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    this.#unmount();
  }

  attributeChangedCallback(): void {
    // After the current task, so that a framework's several attributes count as one change.
    queueMicrotask(() => this.#update());
  }

  open(): void {
    this.#setOpen(true);
    this.#mount().then((chat) => chat?.focus());
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#setOpen(false);
    this.#launcher.focus();
  }

  ask(question: string): void {
    this.open();
    this.#chat?.then((chat) => chat?.ask(question));
  }

  setLanguage(tag: string): void {
    this.setAttribute('language', tag);
    this.#chat?.then((chat) => chat?.setLanguage(tag));
  }

  #mode(): Mode {
    const mode = this.getAttribute('mode');
    return mode === 'inline' || mode === 'page' ? mode : 'bubble';
  }

  #setOpen(isOpen: boolean): void {
    if (this.#isOpen === isOpen || this.#mode() !== 'bubble') return;
    this.#isOpen = isOpen;
    this.#draw();
    this.#emit(isOpen ? 'open' : 'close', undefined);
  }

  #emit: Bridge['emit'] = (name, detail) => {
    this.dispatchEvent(new CustomEvent(`porchlight:${name}`, { detail, bubbles: true }));
  };

  #draw(): void {
    const isBubble = this.#mode() === 'bubble';
    const isLeft = isBubble && this.getAttribute('side') === 'left';
    this.#frame.className = `frame ${this.#mode()}${isLeft ? ' left' : ''}`;
    this.#panel.hidden = isBubble && !this.#isOpen;
    this.#launcher.hidden = !isBubble;
    this.#launcher.setAttribute('aria-expanded', String(this.#isOpen));
    this.#launcher.setAttribute('aria-label', launcherLabel(this.getAttribute('language')));

    const { style } = this.#frame;
    const color = this.getAttribute('color');
    style.setProperty('--color', color);
    style.setProperty('--ink', color && inkOn(color));
    for (const name of ['offset-x', 'offset-y', 'z-index']) {
      const value = this.getAttribute(name);
      style.setProperty(
        `--${name}`,
        value && Number.parseInt(value, 10) + (name === 'z-index' ? '' : 'px'),
      );
    }
  }

  #update(): void {
    if (!this.isConnected) return;
    const identity = ['code', 'mode', 'greeting'].map((name) => this.getAttribute(name)).join();
    if (identity !== this.#identity) this.#unmount();
    this.#identity = identity;
    this.#draw();
    if (!this.#panel.hidden) this.#mount();
  }

  #mount(load = importChat): Promise<ChatHandle | undefined> {
    // A container of its own, so that a chat still loading cannot draw over its successor.
    const start = async (container: HTMLElement) => {
      this.#panel.replaceChildren(container);
      const { mount } = await load();
      if (!container.isConnected) return;
      return mount(container, {
        baseUrl,
        warn,
        mode: this.#mode(),
        code: this.getAttribute('code') ?? '',
        signedIn: this.signedIn,
        language: this.getAttribute('language'),
        greeting: this.getAttribute('greeting'),
        close: () => this.close(),
        emit: this.#emit,
        reload: () => {
          this.#unmount();
          this.#mount(importCurrentChat);
        },
      });
    };
    this.#chat ??= start(document.createElement('div')).catch(() => {
      warn(UNREACHABLE);
      this.#chat = undefined;
      this.close();
      return undefined;
    });
    return this.#chat;
  }

  #unmount(): void {
    this.#chat?.then((chat) => chat?.destroy());
    this.#chat = undefined;
  }
}
