import type { Faq } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Languages } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Field, TextArea } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { useInstallationQuery } from '../../lib/queries.ts';

import { useDraftTranslationMutation } from './api.ts';

type Translations = Faq['translations'];

interface Props {
  original: Pick<Faq, 'question' | 'answer' | 'visibility'> & { propertyId: string };
  value: Translations;
  onChange: (update: (before: Translations) => Translations) => void;
}

function TranslationFields({
  original,
  value,
  onChange,
  language,
}: Props & { language: Language }) {
  const { t } = useTranslation();
  const [draft, { error, isLoading }] = useDraftTranslationMutation();
  const hasEngine = useInstallationQuery().data?.translationEngine;
  const current = value[language] ?? { question: '', answer: '', stale: false };
  const set = (change: object) =>
    onChange((before) => ({ ...before, [language]: { ...current, ...change, stale: false } }));
  const state = current.stale
    ? 'faqs.translation.stale'
    : current.answer
      ? 'faqs.translation.live'
      : 'faqs.translation.none';

  return (
    <Collapsible title={`${LANGUAGE_NAMES[language]} · ${t(state)}`}>
      {current.stale && (
        <Notice>
          {t('faqs.translation.staleHint')}
          <Button onClick={() => set({})}>{t('faqs.translation.stillRight')}</Button>
        </Notice>
      )}
      <Field
        label={`${t('faqs.question')} (${language})`}
        lang={language}
        maxLength={LIMITS.question}
        value={current.question}
        onChange={({ target }) => set({ question: target.value })}
      />
      <TextArea
        label={`${t('faqs.answer')} (${language})`}
        lang={language}
        rows={3}
        maxLength={LIMITS.answer}
        value={current.answer}
        onChange={({ target }) => set({ answer: target.value })}
      />
      {hasEngine && original.visibility !== 'stay' && (
        <Button
          icon={Languages}
          busy={isLoading}
          className="justify-self-start"
          onClick={() =>
            draft({ body: { ...original, language } }).then(({ data }) => data && set(data))
          }
        >
          {t('faqs.translation.draft')}
        </Button>
      )}
      <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
    </Collapsible>
  );
}

export function TranslationList(props: Props) {
  return LANGUAGES.map((language) => (
    <TranslationFields key={language} {...props} language={language} />
  ));
}

/** Drops the empty translations. Null if one of the others lacks its question or its answer. */
export function completeTranslations(translations: Translations): Translations | null {
  const nonEmpty = Object.entries(translations).filter(([, { question, answer }]) =>
    (question + answer).trim(),
  );
  return nonEmpty.every(([, { question, answer }]) => question.trim() && answer.trim())
    ? Object.fromEntries(nonEmpty)
    : null;
}
