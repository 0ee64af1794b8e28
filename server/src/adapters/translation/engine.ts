import type { Language } from '@porchlight/shared/i18n/languages';

export interface Engine {
  readonly name: 'libretranslate' | 'deepl' | 'model';
  /** Without a source, the engine detects it. */
  translate(texts: string[], source: Language | undefined, target: Language): Promise<string[]>;
}

/** The message is ours, never the engine's, which could repeat the key or the text. */
export class EngineError extends Error {
  constructor(
    readonly reason: 'down' | 'slow' | 'quota' | 'key' | 'pair' | 'refused',
    message: string,
  ) {
    super(message);
  }
}

type Send = (texts: string[]) => Promise<string[]>;

/** Engines refuse an empty text or batch, so blank texts stay here and keep their places. */
export async function translateBatch(texts: string[], send: Send): Promise<string[]> {
  const filled = texts.filter((text) => text.trim());
  const translations = filled.length > 0 ? await togetherOrSingly(filled, send) : [];
  return texts.map((text) => (text.trim() ? (translations.shift() ?? text) : text));
}

async function togetherOrSingly(texts: string[], send: Send): Promise<string[]> {
  try {
    const translations = await send(texts);
    if (translations.length === texts.length) return translations;
    throw new EngineError('down', 'The engine returned the wrong number of texts.');
  } catch (error) {
    const isRefused = error instanceof EngineError && error.reason === 'refused';
    if (!isRefused || texts.length === 1) throw error;
  }
  // A refusal does not say whether the batch was too large or one of its texts.
  const translations: string[] = [];
  for (const text of texts) translations.push(...(await togetherOrSingly([text], send)));
  return translations;
}
