/** Those in which guests are served. */
export const LANGUAGES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'nl', 'pl'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Those of the console, and of what else hosts read. */
export const TEAM_LANGUAGES = ['en', 'es', 'fr', 'de'] as const;
export type TeamLanguage = (typeof TEAM_LANGUAGES)[number];

/** Each language under its own name, so that a lost reader can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  it: 'Italiano',
  pt: 'Português',
  nl: 'Nederlands',
  pl: 'Polski',
};

/** For dates, sums and names. Our Portuguese is Europe's, and `Intl`'s would be Brazil's. */
export const localeOf = (language: Language): string => (language === 'pt' ? 'pt-PT' : language);

/** The first of these tags (`de-AT`, `fr;q=0.8`) that we speak, else English. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const base = tag?.trim().toLowerCase().split(/[-_;]/)[0];
    const language = LANGUAGES.find((known) => known === base);
    if (language) return language;
  }
  return 'en';
}
