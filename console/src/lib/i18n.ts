import type english from '@porchlight/shared/i18n/console/en.json';
import {
  type Language,
  localeOf,
  TEAM_LANGUAGES,
  type TeamLanguage,
} from '@porchlight/shared/i18n/languages';
import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import HttpBackend from 'i18next-http-backend';
import { initReactI18next, useTranslation } from 'react-i18next';
import { storage } from './storage.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    keySeparator: false;
    resources: { common: typeof english };
  }
}

export type TextKey = keyof typeof english;

/** Resolves to whether any texts could be loaded. */
export async function startI18n(): Promise<boolean> {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });
  i18next.on('failedLoading', (_language, _namespace, problem) => console.warn(problem));
  await i18next
    .use(HttpBackend)
    .use(LanguageDetector)
    .use(initReactI18next)
    .init({
      supportedLngs: TEAM_LANGUAGES,
      fallbackLng: 'en',
      ns: 'common',
      defaultNS: 'common',
      keySeparator: false,
      // React escapes already.
      interpolation: { escapeValue: false },
      backend: { loadPath: '/locales/{{lng}}/{{ns}}.json' },
      detection: {
        order: ['querystring', 'cookie', 'localStorage', 'navigator', 'htmlTag'],
        caches: ['localStorage', 'cookie'],
        cookieMinutes: 365 * 24 * 60,
        convertDetectedLanguage: (tag) => tag.toLowerCase().split(/[-_]/)[0] ?? tag,
      },
    });
  return i18next.exists('common.retry');
}

export function useLanguage(): TeamLanguage {
  const { resolvedLanguage } = useTranslation().i18n;
  return TEAM_LANGUAGES.find((language) => language === resolvedLanguage) ?? 'en';
}

/** For dates and numbers: a British browser gets British ones, as long as it reads English. */
export const localeFor = (language: Language): string =>
  navigator.languages.find(
    (tag) => tag.toLowerCase().startsWith(`${language}-`) && isLocale(tag),
  ) ?? localeOf(language);

/** Some systems report a tag such as `en-US@posix`, at which `Intl` throws. */
const isLocale = (tag: string) => /^[a-z]{2}-([a-z]{2}|\d{3})$/i.test(tag);

export const useLocale = (): string => localeFor(useLanguage());

export async function chooseLanguage(language: TeamLanguage): Promise<void> {
  storage.set('preferredLanguage', language);
  await i18next.changeLanguage(language);
}
