import type { TranslationOverview } from '@porchlight/shared/contract';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { useTranslationOverviewQuery } from './api.ts';
import { LanguageList } from './language-list.tsx';
import { TextList } from './text-list.tsx';
import { Translators } from './translators.tsx';

const WHILE_WORKING_MS = 4000;

function Overview({ overview }: { overview: TranslationOverview }) {
  const [params] = useSearchParams();
  const language = LANGUAGES.find((it) => it === params.get('language'));
  const counts = overview.languages.find((it) => it.language === language)?.texts;
  if (language && counts) return <TextList key={language} language={language} counts={counts} />;
  return (
    <>
      <LanguageList overview={overview} />
      <Translators overview={overview} />
    </>
  );
}

export default function TranslationsPage() {
  const { t } = useTranslation();
  const [pollingInterval, setPollingInterval] = useState(0);
  const query = useTranslationOverviewQuery({}, { pollingInterval, skipPollingIfUnfocused: true });
  const isWorking = query.data?.isWorking;
  useEffect(() => setPollingInterval(isWorking ? WHILE_WORKING_MS : 0), [isWorking]);
  return (
    <Page title={t('nav.translations')} lead={t('translations.lead')}>
      <WithProperties failed="picker.loadFailed">
        {() => (
          <Loaded query={query} failed="errors.SERVER_ERROR">
            {(overview) => <Overview overview={overview} />}
          </Loaded>
        )}
      </WithProperties>
    </Page>
  );
}
