import { Languages } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { api } from '../../lib/api.ts';
import { hasBrowserTranslator } from '../../lib/browser-translator.ts';
import { useFormat } from '../../lib/format.ts';
import { type Progress, translateAll } from './translate-all.ts';

type Phase = 'idle' | 'running' | 'paused' | 'done' | 'failed';

function Outcome({ total, saved }: Progress) {
  const { t } = useTranslation();
  if (total === 0) return <Notice tone="good">{t('translations.nothingMissing')}</Notice>;
  return (
    <Notice tone={saved === total ? 'good' : 'info'}>
      {t('translations.saved', { count: saved })}{' '}
      {saved < total && t('translations.browser.left', { number: total - saved })}
    </Notice>
  );
}

export function BrowserPanel() {
  const { t } = useTranslation();
  const format = useFormat();
  const dispatch = useDispatch();
  const [phase, setPhase] = useState<Phase>('idle');
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress(undefined);
    setPhase('running');
    setPhase(
      await translateAll(signal, setProgress).then(
        (isThrough): Phase => (isThrough ? 'done' : 'paused'),
        (): Phase => (signal.aborted ? 'idle' : 'failed'),
      ),
    );
    dispatch(api.util.invalidateTags(['Translations']));
  }

  const isDownloading = progress?.download !== undefined && progress.download < 1;
  return (
    <Panel title={t('translations.browser')}>
      <p className="text-sm text-soft">
        {t(hasBrowserTranslator ? 'translations.browser.hint' : 'translations.browser.none')}
      </p>
      {hasBrowserTranslator && (
        <div className="flex flex-wrap items-center gap-2">
          <Button variant="primary" icon={Languages} busy={phase === 'running'} onClick={start}>
            {t(phase === 'paused' ? 'translations.browser.continue' : 'translations.browser.start')}
          </Button>
          {phase === 'running' && (
            <Button onClick={() => running.current?.abort()}>{t('common.cancel')}</Button>
          )}
        </div>
      )}
      {phase === 'running' && progress && (
        <p className="text-sm text-soft">
          {isDownloading
            ? t('translations.browser.downloading', {
                share: format.percent(progress.download ?? 0),
              })
            : t('translations.browser.progress', { ...progress })}
        </p>
      )}
      {phase === 'done' && progress && <Outcome {...progress} />}
      <Notice>{phase === 'paused' && t('translations.browser.paused')}</Notice>
      <Notice tone="bad">{phase === 'failed' && t('translations.browser.failed')}</Notice>
    </Panel>
  );
}
