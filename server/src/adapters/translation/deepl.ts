import { once } from 'node:events';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { DeepLError, Translator, TranslatorOptions } from 'deepl-node';
import { z } from 'zod';
import { proxyFor } from '../proxy.ts';
import { type Engine, EngineError, translateBatch } from './engine.ts';

export interface DeepLSettings {
  apiKey: string;
  /** Without it, the key decides between the free and the paid address. */
  baseUrl: string | undefined;
  /** For each request. */
  timeoutMs: number;
}

const VARIANTS: Partial<Record<Language, string>> = { en: 'en-GB', pt: 'pt-PT' };

/** The client passes on whatever stands in the place of a text. */
const reply = z.array(z.object({ text: z.string() }));

function failure({ httpStatusCode: status, message }: DeepLError, isProxied: boolean): EngineError {
  // A proxy's refusal of the tunnel arrives as if it were DeepL's, but without DeepL's JSON.
  if (isProxied && status === 403 && !message.includes(', message: '))
    return new EngineError('down', 'The proxy refused the way to DeepL (403).');
  if (status === 456) return new EngineError('quota', 'The DeepL quota is used up.');
  if (status === 429 || status === 529)
    return new EngineError('quota', 'DeepL has had too many requests.');
  if (status === 401 || status === 403)
    return new EngineError('key', 'DeepL refused DEEPL_API_KEY.');
  if (status === 400 && /(source|target)_lang|language/i.test(message))
    return new EngineError('pair', 'DeepL lacks one of these languages.');
  if (status === 400 || status === 413)
    return new EngineError('refused', `DeepL refused the text (${status}).`);
  return new EngineError(
    'down',
    status ? `DeepL answered with ${status}.` : 'DeepL gave no usable answer.',
  );
}

export class DeepL implements Engine {
  readonly name = 'deepl';
  private client?: Translator;
  private proxy?: string;

  constructor(private readonly settings: DeepLSettings) {}

  translate(texts: string[], source: Language | undefined, target: Language): Promise<string[]> {
    return translateBatch(texts, (batch) =>
      this.send(batch, source ?? null, VARIANTS[target] ?? target).catch((error) => {
        throw error instanceof EngineError ? error : failure(error, Boolean(this.proxy));
      }),
    );
  }

  private async send(texts: string[], source: string | null, target: string): Promise<string[]> {
    this.client ??= await this.createClient();
    // The client takes no signal, and its own timeout lets a reply trickle in for ever.
    const deadline = once(AbortSignal.timeout(this.settings.timeoutMs), 'abort').then(() => {
      throw new EngineError('slow', 'DeepL did not answer in time.');
    });
    const results = this.client.translateText(texts, source, target, { preserveFormatting: true });
    return reply.parse(await Promise.race([results, deadline])).map(({ text }) => text);
  }

  private async createClient(): Promise<Translator> {
    const { apiKey, baseUrl, timeoutMs } = this.settings;
    const { Translator, isFreeAccountAuthKey } = await import('deepl-node');
    const serverUrl =
      baseUrl ?? `https://${isFreeAccountAuthKey(apiKey.trim()) ? 'api-free' : 'api'}.deepl.com`;
    this.proxy = proxyFor(new URL(serverUrl));
    return new Translator(apiKey, {
      serverUrl,
      // The types lack `false`, but it reaches axios, which would else pick a proxy by its own rule.
      proxy: (this.proxy ?? false) as TranslatorOptions['proxy'],
      // The job queue retries.
      maxRetries: 0,
      minTimeout: timeoutMs,
      sendPlatformInfo: false,
    });
  }
}
