import type { FaqContent, FaqInput } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import type { Entry } from '../../assistant/verdict.ts';

const isSameText = (a: Entry, b: Entry | undefined) =>
  a.question === b?.question && a.answer === b.answer;

/** A translation that an edit of the original leaves behind is kept, but retired until the host has seen to it. */
export function mergeTranslations(
  original: Entry,
  earlier: FaqContent | undefined,
  sent: FaqInput['translations'],
): FaqContent['translations'] {
  const merged: FaqContent['translations'] = {};
  for (const language of LANGUAGES) {
    const translation = (sent ?? earlier?.translations)?.[language];
    if (!translation) continue;
    const before = earlier?.translations[language];
    const isUntouched = isSameText(translation, before);
    const stale = isUntouched
      ? !isSameText(original, earlier) || (translation.stale ?? before?.stale ?? false)
      : // One that arrives retired, by an import or a restore, stays so.
        !before && Boolean(translation.stale);
    merged[language] = { question: translation.question, answer: translation.answer, stale };
  }
  return merged;
}

export function liveTranslation(faq: FaqContent, language: Language): Entry | undefined {
  const translation = faq.translations[language];
  return translation?.stale ? undefined : translation;
}

/** Every form in which a guest's message may meet this FAQ. */
export function wordingsOf(faq: FaqContent): Entry[] {
  return [
    faq,
    ...faq.phrasings.map((question) => ({ question, answer: faq.answer })),
    ...LANGUAGES.flatMap((language) => liveTranslation(faq, language) ?? []),
  ];
}
