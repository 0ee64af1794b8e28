import {
  LANGUAGE_NAMES,
  TEAM_LANGUAGES,
  type TeamLanguage,
} from '@porchlight/shared/i18n/languages';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { chooseLanguage, useLanguage } from '../../lib/i18n.ts';
import { useFlash } from '../../lib/use-flash.ts';
import { useSaveProfileMutation } from './api.ts';

export function LanguagePanel({ account }: { account: TeamLanguage }) {
  const { t } = useTranslation();
  const shown = useLanguage();
  const [save, { data: stored, error, isLoading }] = useSaveProfileMutation();
  const mailed = stored?.language ?? account;
  const [saved, flash] = useFlash(3000);

  async function choose(language: TeamLanguage): Promise<void> {
    const [{ data }] = await Promise.all([save({ body: { language } }), chooseLanguage(language)]);
    if (data) flash(t('profile.saved', { lng: language }));
  }

  return (
    <Panel title={t('common.language')}>
      <Select
        label={t('profile.language')}
        options={TEAM_LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]])}
        value={isLoading ? shown : mailed}
        onChange={(event) => choose(event.target.value as TeamLanguage)}
      />
      {shown !== mailed && !isLoading && (
        <Notice>
          {t('profile.languagesDiffer', {
            shown: LANGUAGE_NAMES[shown],
            mailed: LANGUAGE_NAMES[mailed],
          })}
          <div className="flex flex-wrap gap-2">
            {[shown, mailed].map((language) => (
              <Button key={language} onClick={() => choose(language)}>
                {t('profile.useForBoth', { name: LANGUAGE_NAMES[language] })}
              </Button>
            ))}
          </div>
        </Notice>
      )}
      <Notice tone="good">{saved}</Notice>
      <Notice tone="bad">{error && t('profile.languageFailed')}</Notice>
    </Panel>
  );
}
