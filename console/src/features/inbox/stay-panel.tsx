import type { StayEnd } from '@porchlight/shared/contract';
import { Lock, LockOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Select } from '../../components/field.tsx';
import { GuestName } from '../../components/guest-name.tsx';
import { Facts } from '../../components/panel.tsx';
import { Badges, Rows } from '../../components/rows.tsx';
import { TaskRow } from '../../components/task-row.tsx';
import { useFormat } from '../../lib/format.ts';
import { useOverlay } from '../../lib/overlay.ts';
import { paths } from '../../lib/paths.ts';
import { report } from '../../lib/report.ts';
import { type OpenThread, useAssignMutation } from './api.ts';

function Stay({ thread: { stay, property, isStaying, hasAccess } }: { thread: OpenThread }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { open } = useOverlay('stay');
  if (!stay)
    return (
      <>
        <p className="text-sm text-soft">{t('panel.noStay')}</p>
        <ButtonLink to={`${paths.properties}/${property._id}/stays`}>{t('nav.stays')}</ButtonLink>
      </>
    );
  const when = (end: StayEnd) => `${format.weekday(stay[end])}, ${format.clock(stay.times[end])}`;
  const isComing = hasAccess && Date.parse(stay.closesAt) > Date.now();

  function whyShut({
    isHeld,
    awaitsForm,
    opensAt,
    timeZone,
  }: NonNullable<OpenThread['stay']>): string {
    if (isHeld || awaitsForm) return t(isHeld ? 'stays.held' : 'stay.awaitsForm');
    return t('panel.opensAt', { time: format.dateTime(opensAt, timeZone) });
  }

  return (
    <>
      <Badges>
        {stay.status !== 'confirmed' && <Badge tone="bad">{t(`stay.${stay.status}`)}</Badge>}
        <Badge tone={isStaying ? 'good' : 'plain'} icon={isStaying ? LockOpen : Lock}>
          {t(isStaying ? 'panel.codeOpen' : 'panel.codeShut')}
        </Badge>
        {stay.lacksDoorCode && isComing && <Badge tone="bad">{t('stays.noDoorCode')}</Badge>}
      </Badges>
      {!isStaying && isComing && <p className="text-sm text-soft">{whyShut(stay)}</p>}
      <Facts
        facts={[
          [t('stay.checkIn'), when('checkIn')],
          [t('stay.checkOut'), when('checkOut')],
          ...(stay.guestCount
            ? [[t('stay.guestCount'), format.number(stay.guestCount)] as [string, string]]
            : []),
          ...(stay.guestPhone ? [[t('stay.guestPhone'), stay.guestPhone] as [string, string]] : []),
        ]}
      />
      <Button onClick={() => open(stay._id)}>{t('panel.openStay')}</Button>
    </>
  );
}

/** What a person needs to know of the guest while they reply. */
export function StayPanel({ thread }: { thread: OpenThread }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [assign] = useAssignMutation();
  const { _id: id, assignee, team, language, isOtherLanguage, tasks } = thread;
  const requests = [...thread.requests, ...thread.decidedRequests];

  return (
    <div className="grid grid-cols-1 content-start gap-3 p-4">
      {(team.length > 1 || assignee) && (
        <Select
          label={t('panel.assignee')}
          options={[['', t('panel.nobody')], ...team.map(({ _id, name }) => [_id, name] as const)]}
          value={assignee?._id ?? ''}
          onChange={({ target }) =>
            report(
              assign({ params: { id }, body: { userId: target.value || null } }),
              'common.saved',
              'errors.SERVER_ERROR',
            )
          }
        />
      )}
      <h3 className="font-semibold">
        <GuestName {...thread} />
      </h3>
      <Stay thread={thread} />
      {language && (
        <Facts
          facts={[
            [
              t('common.language'),
              isOtherLanguage ? t('translations.other') : format.language(language),
            ],
          ]}
        />
      )}
      {requests.length > 0 && <h3 className="font-semibold">{t('inbox.tab.requests')}</h3>}
      {requests.map(({ _id, title, status }) => (
        <p key={_id} className="flex flex-wrap items-center justify-between gap-x-2 text-sm">
          {title}
          <Badge tone={status === 'open' ? 'accent' : status === 'approved' ? 'good' : 'plain'}>
            {t(status === 'open' ? 'inbox.open' : `request.${status}`)}
          </Badge>
        </p>
      ))}
      {tasks.length > 0 && (
        <>
          <h3 className="font-semibold">{t('cleaning.tab.tasks')}</h3>
          <div className="-mx-2 text-sm">
            <Rows>
              {tasks.map((task) => (
                <TaskRow key={task._id} task={task} isInThread />
              ))}
            </Rows>
          </div>
        </>
      )}
    </div>
  );
}
