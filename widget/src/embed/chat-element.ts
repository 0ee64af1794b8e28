import { adoptStyles } from '../lib/adopt-styles.ts';
import type { Bridge, ChatHandle, ChatModule, Mode, SignedIn } from './bridge.ts';
import { escapeTransforms } from './escape-transforms.ts';
import css from './frame.css?inline';
import { createLauncher, launcherLabel, textColorOn } from './launcher.ts';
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

  attributeChangedCallback(name?: string, _old?: string, value?: string): void {
    if (name === 'language' && value) this.#chat?.then((chat) => chat?.setLanguage(value));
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
    style.setProperty('--given-color', color);
    style.setProperty('--given-ink', color && textColorOn(color));
    for (const name of ['offset-x', 'offset-y', 'z-index']) {
      const value = this.getAttribute(name);
      style.setProperty(
        `--given-${name}`,
        value && Number.parseInt(value, 10) + (name === 'z-index' ? '' : 'px'),
      );
    }
  }

  #update(): void {
    if (!this.isConnected) return;
    const identity = ['code', 'mode', 'greeting'].map((name) => this.getAttribute(name)).join();
    if (identity !== this.#identity) this.#unmount();
    this.#identity = identity;
    escapeTransforms(this, this.#frame, this.#mode() === 'bubble');
    this.#draw();
    if (!this.#panel.hidden) this.#mount();
  }

  #mount(load = importChat): Promise<ChatHandle | undefined> {
    if (this.#chat) return this.#chat;
    // A container of its own, so that a chat still loading cannot draw over its successor.
    const container = document.createElement('div');
    this.#panel.replaceChildren(container);
    this.#draw();
    this.#chat = this.#start(container, load)
      .catch(() => this.#start(container, importCurrentChat))
      .catch(() => {
        if (!container.isConnected) return undefined;
        warn(UNREACHABLE);
        this.#chat = undefined;
        this.close();
        // In every mode, as the way to try again.
        this.#launcher.hidden = false;
        return undefined;
      });
    return this.#chat;
  }

  async #start(
    container: HTMLElement,
    load: () => Promise<ChatModule>,
  ): Promise<ChatHandle | undefined> {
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
      recover: async () => {
        const current = await importCurrentChat();
        if (!container.isConnected) return;
        if (current.mount === mount) throw new Error(UNREACHABLE);
        this.#unmount();
        this.#mount(async () => current);
      },
    });
  }

  #unmount(): void {
    this.#chat?.then((chat) => chat?.destroy());
    this.#chat = undefined;
  }
}
