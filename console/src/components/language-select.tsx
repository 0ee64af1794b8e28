import {
  LANGUAGE_NAMES,
  TEAM_LANGUAGES,
  type TeamLanguage,
} from '@porchlight/shared/i18n/languages';
import { useTranslation } from 'react-i18next';
import { chooseLanguage, useLanguage } from '../lib/i18n.ts';

export function LanguageSelect() {
  const { t } = useTranslation();
  return (
    <select
      aria-label={t('common.language')}
      className="min-h-10 rounded-xl bg-page px-2 text-soft"
      value={useLanguage()}
      onChange={(event) => chooseLanguage(event.target.value as TeamLanguage)}
    >
      {TEAM_LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {LANGUAGE_NAMES[language]}
        </option>
      ))}
    </select>
  );
}
