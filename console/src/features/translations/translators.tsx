import type { TranslationOverview } from '@porchlight/shared/contract';
import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { EngineProblems, nameOfEngine } from '../../components/engine-problems.tsx';
import { Choice } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { hasBrowserTranslator } from '../../lib/browser-translator.ts';
import { useFormat } from '../../lib/format.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { useRetryTranslationsMutation, useSaveTranslationSettingsMutation } from './api.ts';
import { BrowserPanel } from './browser-panel.tsx';
import { SheetPanel } from './sheet-panel.tsx';

function EnginePanel({
  name,
  overview: { problems, isWorking, usage },
}: {
  name: string;
  overview: TranslationOverview;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const [retry, { isLoading }] = useRetryTranslationsMutation();
  const badge = isWorking && problems.length === 0 && (
    <Badge tone="accent">{t('translations.working')}</Badge>
  );
  return (
    <Panel title={name} action={badge}>
      <p className="text-sm text-soft">
        {t('translations.engineHint')}{' '}
        {usage.cap !== null &&
          t('translations.usage', {
            used: format.number(usage.characters),
            cap: format.number(usage.cap),
          })}
      </p>
      <EngineProblems problems={problems} />
      <Notice tone="bad">{usage.wasCapped && t('translations.capped')}</Notice>
      <Button
        icon={RefreshCw}
        busy={isLoading}
        className="justify-self-start"
        onClick={() => report(retry({}), 'translations.retried', 'errors.SERVER_ERROR')}
      >
        {t('translations.retry')}
      </Button>
    </Panel>
  );
}

function SecretsPanel({ includesStay }: TranslationOverview['settings']) {
  const { t } = useTranslation();
  const [save] = useSaveTranslationSettingsMutation();
  const [chosen, setChosen] = useState<boolean>();

  async function choose(includesStay: boolean): Promise<void> {
    setChosen(includesStay);
    if (!(await report(save({ body: { includesStay } }), 'common.saved', 'errors.SERVER_ERROR')))
      setChosen(undefined);
  }
  return (
    <Panel title={t('translations.secrets')}>
      <p className="text-sm text-soft">{t('translations.secretsHint')}</p>
      <Choice
        label={t('translations.includesStay')}
        hint={t('translations.includesStay.hint')}
        checked={chosen ?? includesStay}
        onChange={({ target }) => choose(target.checked)}
      />
    </Panel>
  );
}

/** The ways to have the missing texts translated. */
export function Translators({ overview }: { overview: TranslationOverview }) {
  const isOwner = Boolean(usePropertiesQuery().data?.owned.length);
  const { engine } = overview;
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      {engine && <EnginePanel name={nameOfEngine(engine)} overview={overview} />}
      {(hasBrowserTranslator || !engine) && <BrowserPanel />}
      <SheetPanel />
      {isOwner && <SecretsPanel {...overview.settings} />}
    </div>
  );
}
