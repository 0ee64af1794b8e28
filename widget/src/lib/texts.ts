import { fill, type Placeholders } from '@porchlight/shared/i18n/fill';
import { type Language, pickLanguage } from '@porchlight/shared/i18n/languages';
import type english from '@porchlight/shared/i18n/widget/en.json';
import { GUEST_LANGUAGE_KEY } from '@porchlight/shared/storage';
import { storage } from './storage.ts';

export type TextKey = keyof typeof english;

export interface Texts<Key extends string = TextKey> {
  (key: Key, values?: Placeholders): string;
  language: Language;
}

const CATALOGUES = {
  en: () => import('@porchlight/shared/i18n/widget/en.json'),
  es: () => import('@porchlight/shared/i18n/widget/es.json'),
  fr: () => import('@porchlight/shared/i18n/widget/fr.json'),
  de: () => import('@porchlight/shared/i18n/widget/de.json'),
  it: () => import('@porchlight/shared/i18n/widget/it.json'),
  pt: () => import('@porchlight/shared/i18n/widget/pt.json'),
  nl: () => import('@porchlight/shared/i18n/widget/nl.json'),
  pl: () => import('@porchlight/shared/i18n/widget/pl.json'),
};

export function textsOf<Key extends string>(
  catalogue: Record<Key, string>,
  language: Language,
): Texts<Key> {
  return Object.assign((key: Key, values?: Placeholders) => fill(catalogue[key], values), {
    language,
  });
}

export async function loadTexts(language: Language): Promise<Texts> {
  return textsOf((await CATALOGUES[language]()).default, language);
}

/** On a page of our own, the choice is the console's too. A host's site keeps its own. */
export function rememberLanguage(language: Language, isOurPage: boolean): void {
  storage.set(GUEST_LANGUAGE_KEY, language);
  if (!isOurPage) return;
  storage.set('i18nextLng', language);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `i18next=${language};path=/;max-age=31536000;samesite=strict`;
}

export function preferredLanguage(requested: string | null, isOurPage: boolean): Language {
  return pickLanguage([
    requested,
    new URLSearchParams(location.search).get('lng'),
    isOurPage ? /\bi18next=([\w-]+)/.exec(document.cookie)?.[1] : null,
    storage.get(GUEST_LANGUAGE_KEY),
    storage.get('i18nextLng'),
    ...navigator.languages,
    document.documentElement.lang,
  ]);
}
