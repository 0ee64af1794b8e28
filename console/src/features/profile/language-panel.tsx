import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { useTranslation } from 'react-i18next';
import { Select } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { chooseLanguage, useLanguage } from '../../lib/i18n.ts';
import { useFlash } from '../../lib/use-flash.ts';
import { useSaveProfileMutation } from './api.ts';

export function LanguagePanel() {
  const { t } = useTranslation();
  const [save, { error }] = useSaveProfileMutation();
  const [saved, flash] = useFlash(3000);

  async function choose(language: Language): Promise<void> {
    await chooseLanguage(language);
    const { data } = await save({ body: { language } });
    if (data) flash(t('profile.saved', { lng: language }));
  }

  return (
    <Panel title={t('common.language')}>
      <Select
        label={t('profile.language')}
        options={Object.entries(LANGUAGE_NAMES)}
        value={useLanguage()}
        onChange={(event) => choose(event.target.value as Language)}
      />
      <Notice tone="good">{saved}</Notice>
      <Notice tone="bad">{error && t('profile.languageFailed')}</Notice>
    </Panel>
  );
}
