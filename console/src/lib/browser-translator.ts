import { mask, unmask } from '@porchlight/shared/rules/masks';

// The browser's own translator, in Chrome and Edge. The text stays on the device.

export const hasBrowserTranslator = 'Translator' in globalThis;

export type Translate = (text: string) => Promise<string>;

/** The browser wants a new click before it downloads another language. */
export const needsClick = (error: unknown) =>
  error instanceof DOMException && error.name === 'NotAllowedError';

/** Undefined if the browser lacks the pair. Call `destroy` when done: it holds a model in memory. */
export async function openTranslator(
  pair: { sourceLanguage: string; targetLanguage: string },
  signal?: AbortSignal,
  onDownload?: (share: number) => void,
): Promise<{ translate: Translate; destroy: () => void } | undefined> {
  const availability = await Translator.availability(pair);
  if (availability === 'unavailable') return undefined;
  if (availability !== 'available') onDownload?.(0);
  const translator = await Translator.create({
    ...pair,
    signal,
    monitor: (monitor) =>
      monitor.addEventListener('downloadprogress', ({ loaded }) => onDownload?.(loaded)),
  });
  return {
    // Line by line, which keeps lists and paragraphs as they are.
    async translate(text) {
      const lines: string[] = [];
      for (const line of text.split('\n'))
        lines.push(/\p{L}/u.test(line) ? await translator.translate(line, { signal }) : line);
      return lines.join('\n');
    },
    destroy: () => translator.destroy(),
  };
}

/** What the browser takes a text's language for, if it can tell. */
export async function detectInBrowser(text: string): Promise<string | undefined> {
  if (
    !('LanguageDetector' in globalThis) ||
    (await LanguageDetector.availability()) === 'unavailable'
  )
    return undefined;
  const detector = await LanguageDetector.create();
  const [best] = await detector.detect(text).finally(() => detector.destroy());
  return (best?.confidence ?? 0) > 0.5 && best?.detectedLanguage !== 'und'
    ? best?.detectedLanguage
    : undefined;
}

/** One message. Undefined if the browser lacks the pair, or lost a number or a link. */
export async function translateInBrowser(
  text: string,
  sourceLanguage: string,
  targetLanguage: string,
): Promise<string | undefined> {
  const translator = await openTranslator({ sourceLanguage, targetLanguage });
  if (!translator) return undefined;
  const masked = mask(text);
  return unmask(await translator.translate(masked.text).finally(translator.destroy), masked);
}
