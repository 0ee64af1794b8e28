import type { Reply } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { send, sendOnce } from '../../lib/api.ts';
import { detectInBrowser, needsClick, openTranslator } from '../../lib/browser-translator.ts';

type Pending = Reply<'GET /api/translations/pending'>;

export interface Progress {
  total: number;
  /** Those that were tried, or that the browser cannot translate. */
  done: number;
  saved: number;
  /** The share of a language that the browser has fetched, while it does. */
  download?: number;
}

const SAVE_EVERY = 25;

async function dataOf<Data>(call: Promise<{ data: Data } | { error: unknown }>): Promise<Data> {
  const result = await call;
  if ('error' in result) throw result.error;
  return result.data;
}

async function byPair(
  pending: Pending,
): Promise<{ from: string | undefined; into: Language; texts: Pending }[]> {
  const sources: (string | undefined)[] = [];
  for (const { language, parts } of pending)
    sources.push(language ?? (await detectInBrowser(parts.join('\n'))));
  return [...new Set(sources)]
    .flatMap((from) =>
      LANGUAGES.map((into) => ({
        from,
        into,
        texts: pending.filter(({ targets }, at) => sources[at] === from && targets.includes(into)),
      })),
    )
    .filter(({ texts }) => texts.length > 0);
}

/**
 * Has the browser translate all that is missing, and saves as it goes, so a second run takes up the
 * rest. Resolves to whether it got through, as against needing another click.
 */
export async function translateAll(
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<boolean> {
  const pairs = await byPair(await dataOf(send('GET /api/translations/pending', {})));
  const progress = {
    total: pairs.reduce((sum, { texts }) => sum + texts.length, 0),
    done: 0,
    saved: 0,
  };
  report({ ...progress });

  for (const { from, into, texts } of pairs) {
    let translator: Awaited<ReturnType<typeof openTranslator>>;
    try {
      const pair = { sourceLanguage: from ?? '', targetLanguage: into };
      translator = from
        ? await openTranslator(pair, signal, (download) => report({ ...progress, download }))
        : undefined;
    } catch (error) {
      if (needsClick(error)) return false;
      throw error;
    }
    if (!translator) {
      progress.done += texts.length;
      report({ ...progress });
      continue;
    }
    try {
      for (let at = 0; at < texts.length; at += SAVE_EVERY) {
        const translations = [];
        for (const { _id, parts: originals } of texts.slice(at, at + SAVE_EVERY)) {
          const parts: string[] = [];
          for (const part of originals) parts.push(await translator.translate(part));
          translations.push({ _id, language: into, parts });
          progress.done++;
          report({ ...progress });
        }
        progress.saved += (
          await dataOf(sendOnce('POST /api/translations/pending', { body: { translations } }))
        ).saved;
        report({ ...progress });
      }
    } finally {
      translator.destroy();
    }
  }
  return true;
}
