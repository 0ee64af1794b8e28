import type { Status } from '@porchlight/shared/contract';
import { assistantModeOf } from '@porchlight/shared/rules/assistant-mode';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { EngineProblems, nameOfEngine } from '../../components/engine-problems.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page, Section } from '../../components/page.tsx';
import { Facts, Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useStatusQuery, useUsageQuery } from './api.ts';
import { ClockJump } from './clock-jump.tsx';
import { LanguageModel } from './language-model.tsx';

function Part({
  title,
  isWell,
  children,
}: {
  title: string;
  isWell: boolean;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  const badge = (
    <Badge tone={isWell ? 'good' : 'bad'}>{t(isWell ? 'status.well' : 'status.attention')}</Badge>
  );
  return (
    <Panel title={title} action={badge}>
      {children}
    </Panel>
  );
}

function Assistant({ embedder, reader }: Status['models']) {
  const { t } = useTranslation();
  const format = useFormat();
  const isReady = embedder.state === 'ready';
  return (
    <Part title={t('assistant.builtIn')} isWell={isReady && reader.state !== 'failed'}>
      <p>
        {t(`assistant.${assistantModeOf(embedder)}`, {
          progress: format.percent(embedder.progress),
        })}
      </p>
      {isReady && (
        <p>
          {t(`assistant.reader.${reader.state}`, { progress: format.percent(reader.progress) })}
        </p>
      )}
      <Notice tone="bad">{embedder.problem ?? reader.problem}</Notice>
    </Part>
  );
}

function Translation({ engine, problems, characters, cap, cappedAccounts }: Status['translation']) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Part title={t('nav.translations')} isWell={problems.length + cappedAccounts === 0}>
      {engine ? (
        <Facts
          facts={[
            [t('engine.name'), nameOfEngine(engine)],
            [t('engine.characters'), format.number(characters)],
            [t('engine.cap'), cap === null ? t('engine.noCap') : format.number(cap)],
          ]}
        />
      ) : (
        <p className="text-soft">{t('engine.off')}</p>
      )}
      <EngineProblems problems={problems} />
      <Notice tone="bad">
        {cappedAccounts > 0 && t('engine.cappedAccounts', { number: cappedAccounts })}
      </Notice>
    </Part>
  );
}

function Parts({ clock, database, mail, models, translation, jobs, backups }: Status) {
  const { t } = useTranslation();
  const format = useFormat();
  const when = (time: string | null) => (time ? format.dateTime(time) : '–');
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <Part title={t('clock.title')} isWell={!clock.jump}>
        <Facts facts={[[t('clock.now'), when(clock.now)]]} />
        <ClockJump {...clock} />
      </Part>
      <Part title={t('status.mail')} isWell={mail.kind === 'smtp' && !mail.problem}>
        <p>
          {t(
            mail.kind === 'outbox'
              ? 'status.mail.outbox'
              : mail.problem
                ? 'status.mail.down'
                : 'status.mail.up',
          )}
        </p>
        <Notice tone="bad">{mail.problem}</Notice>
      </Part>
      <Assistant {...models} />
      <Translation {...translation} />
      <Part title={t('status.jobs')} isWell={Object.values(jobs).every((count) => count === 0)}>
        <p className="text-soft">{t('status.jobs.hint')}</p>
        <Facts
          facts={(['overdue', 'retrying', 'givenUp'] as const).map((state) => [
            t(`status.jobs.${state}`),
            format.number(jobs[state]),
          ])}
        />
      </Part>
      <Part title={t('status.backups')} isWell={backups.kept > 0 && !backups.problem}>
        <p className="wrap-anywhere text-soft">
          {backups.kept > 0 ? t('status.backups.on', backups) : t('status.backups.off')}
        </p>
        <Facts
          facts={[
            [t('status.database'), database === 'sqlite' ? 'SQLite' : 'PostgreSQL'],
            [t('status.backups.last'), when(backups.lastAt)],
            [t('status.backups.next'), when(backups.nextAt)],
          ]}
        />
        <Notice tone="bad">{backups.problem}</Notice>
      </Part>
    </div>
  );
}

export default function StatusPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.status')}>
      <Loaded query={useStatusQuery({})} failed="errors.SERVER_ERROR">
        {(status) => <Parts {...status} />}
      </Loaded>
      <Section title={t('llm.title')}>
        <Loaded query={useUsageQuery()} failed="errors.SERVER_ERROR">
          {(usage) => <LanguageModel {...usage} />}
        </Loaded>
      </Section>
    </Page>
  );
}
