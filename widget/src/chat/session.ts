import { type Client, createClient } from '@porchlight/shared/client';
import type { OpenChat } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LAST_GUEST_CODE_KEY } from '@porchlight/shared/storage';
import type { Bridge } from '../embed/bridge.ts';
import { callTimeout } from '../lib/call-timeout.ts';
import { storage } from '../lib/storage.ts';

/** Who the caller is to the server: a guest with an access code, or a host with the console's token. */
export class Session {
  readonly client: Client;
  /** The prefix of this chat's storage keys. */
  readonly key: string;
  readonly #bridge: Bridge;
  #token: string | null;

  constructor(bridge: Bridge) {
    const { signedIn, code, baseUrl } = bridge;
    this.#bridge = bridge;
    this.key = `porchlight:${signedIn ? `${signedIn.propertyId}:${signedIn.previewAs}` : code}`;
    this.#token = signedIn?.token ?? storage.get(`${this.key}:token`);
    this.client = createClient(
      baseUrl,
      (): Record<string, string> =>
        this.#token ? { authorization: `Bearer ${encodeURI(this.#token)}` } : {},
    );
  }

  /** Reads the chat. A guest whose token is missing or dead gets a new one. */
  async open(language: Language): Promise<OpenChat> {
    const { signedIn, code, mode } = this.#bridge;
    if (signedIn) return this.read(language);
    const signal = callTimeout();
    const body = { shortId: code, token: this.#token?.slice(0, 200), language };
    const entry = await this.client.call('POST /api/auth/guest-entry', { body, signal });
    this.#token = entry.guestToken;
    storage.set(`${this.key}:token`, this.#token);
    if (mode === 'page') storage.set(LAST_GUEST_CODE_KEY, code);
    return entry;
  }

  /** Reads the chat with the token in hand. */
  read(language: Language): Promise<OpenChat> {
    const signal = callTimeout();
    const { propertyId, previewAs } = this.#bridge.signedIn ?? {};
    return this.client.call('GET /ai/open', { query: { propertyId, previewAs, language }, signal });
  }
}
