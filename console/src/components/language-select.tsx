import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, useLanguage } from '../lib/i18n.ts';

export function LanguageSelect() {
  const { t } = useTranslation();
  return (
    <select
      aria-label={t('common.language')}
      className="min-h-10 rounded-xl bg-page px-2 text-soft"
      value={useLanguage()}
      onChange={(event) => chooseLanguage(event.target.value as Language)}
    >
      {Object.entries(LANGUAGE_NAMES).map(([language, name]) => (
        <option key={language} value={language} lang={language}>
          {name}
        </option>
      ))}
    </select>
  );
}
