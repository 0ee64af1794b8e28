import type { Language } from '@porchlight/shared/i18n/languages';
import { z } from 'zod';
import { fetchConfigured } from '../proxy.ts';
import { type Engine, EngineError, translateBatch } from './engine.ts';

export interface LibreTranslateSettings {
  baseUrl: string;
  apiKey: string | undefined;
  /** For each request. */
  timeoutMs: number;
}

const reply = z.object({ translatedText: z.array(z.string()) });
const refusal = z.object({ error: z.string() });

/** Only the wording tells its 400s apart, and a ban for flooding from a bad key. */
function failure(status: number, words = ''): EngineError {
  if (status === 429 || (status === 403 && /too many/i.test(words)))
    return new EngineError('quota', 'LibreTranslate has had too many requests.');
  if (status === 401 || status === 403 || (status === 400 && /API key/i.test(words)))
    return new EngineError('key', 'LibreTranslate wants a valid TRANSLATE_API_KEY.');
  if (status === 400 && /not (supported|available)/i.test(words))
    return new EngineError('pair', 'LibreTranslate lacks one of these languages.');
  if (status === 413 || (status === 400 && words))
    return new EngineError('refused', `LibreTranslate refused the text (${status}).`);
  return new EngineError('down', `LibreTranslate answered with ${status}.`);
}

export class LibreTranslate implements Engine {
  readonly name = 'libretranslate';

  constructor(private readonly settings: LibreTranslateSettings) {}

  translate(texts: string[], source: Language | undefined, target: Language): Promise<string[]> {
    return translateBatch(texts, (batch) => this.send(batch, source ?? 'auto', target));
  }

  private async send(q: string[], source: string, target: string): Promise<string[]> {
    const { baseUrl, apiKey, timeoutMs } = this.settings;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetchConfigured(`${baseUrl.replace(/\/+$/, '')}/translate`, {
        method: 'POST',
        // It translates its errors too, and we read them in English.
        headers: { 'content-type': 'application/json', 'accept-language': 'en' },
        body: JSON.stringify({ q, source, target, format: 'text', api_key: apiKey }),
        signal,
      });
      if (response.ok) return reply.parse(await response.json()).translatedText;
      const body: unknown = await response.json().catch(() => undefined);
      throw failure(response.status, refusal.safeParse(body).data?.error);
    } catch (error) {
      if (error instanceof EngineError) throw error;
      throw signal.aborted
        ? new EngineError('slow', 'LibreTranslate did not answer in time.')
        : new EngineError('down', 'LibreTranslate gave no usable answer.');
    }
  }
}
