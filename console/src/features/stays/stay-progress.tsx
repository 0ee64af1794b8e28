import type { Stay, TimedMessage } from '@porchlight/shared/contract';
import { ChevronDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Choice } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useInstallationQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { useEditStayMutation } from '../../lib/stays.ts';
import { useStayQuery, useTimedMessagesQuery } from './api.ts';
import { SendByHand } from './send-by-hand.tsx';
import { templateName } from './template-name.ts';

/** A message goes out a moment after the save that made it due. */
const LIVE = { pollingInterval: 3000, skipPollingIfUnfocused: true };

const TONES: Record<TimedMessage['state'], Tone> = {
  planned: 'plain',
  skipped: 'plain',
  held: 'accent',
  mailing: 'plain',
  mailed: 'good',
  saved: 'accent',
  posted: 'accent',
  failed: 'bad',
  handled: 'good',
};

function Message({ stay, message }: { stay: Stay; message: TimedMessage }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { state, problem } = message;
  const isFailing = state === 'mailing' && problem !== null;
  return (
    <details className="open:[&>summary>svg]:rotate-180">
      <summary className="flex list-none items-center gap-2 p-3 text-sm">
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{templateName(message)}</span>
          <span className="text-soft">{format.dateTime(message.time, stay.timeZone)}</span>
        </span>
        <Badge tone={isFailing ? 'bad' : TONES[state]}>
          {t(`timed.state.${isFailing ? 'failed' : state}`)}
        </Badge>
        <ChevronDown className="text-soft" />
      </summary>
      <div className="grid grid-cols-1 gap-3 px-3 pb-3">
        {(state === 'held' || state === 'skipped' || state === 'posted') && (
          <p className="text-sm text-soft">{t(`timed.why.${state}`)}</p>
        )}
        <SendByHand stayId={stay._id} guestPhone={stay.guestPhone} message={message} />
      </div>
    </details>
  );
}

/** How far the guest has come, and what they have been sent. */
export function StayProgress({ stay: opened }: { stay: Stay }) {
  const { t } = useTranslation();
  const format = useFormat();
  const params = { id: opened._id };
  const stay = useStayQuery({ params }, LIVE).data ?? opened;
  const messages = useTimedMessagesQuery({ params }, LIVE);
  const hasNoMailServer = useInstallationQuery().data?.mail === 'outbox';
  const [edit] = useEditStayMutation();
  const change = (body: { hasTimedMessages: boolean } | { awaitsForm: false }) =>
    report(edit({ params, body }), 'common.saved', 'errors.SERVER_ERROR');
  const at = (time: string) => ({ time: format.dateTime(time, stay.timeZone) });
  const { openedAt, form, leftAt, mailStoppedAt } = stay;
  const steps = [
    openedAt ? t('stay.opened', at(openedAt)) : t('stay.unopened'),
    form &&
      t('stay.form', {
        ...at(form.sentAt),
        count: form.guestCount,
        arrival: format.clock(form.arrivalTime),
      }),
    mailStoppedAt && t('stay.mailStopped', at(mailStoppedAt)),
    leftAt && t('stay.left', at(leftAt)),
  ];

  return (
    <div className="grid grid-cols-1 gap-3 border-t border-line pt-4">
      <h3 className="font-semibold">{t('stay.progress')}</h3>
      <ul className="grid gap-1 text-sm">
        {steps.map((step) => step && <li key={step}>{step}</li>)}
      </ul>
      <Notice>{form?.isEarly && t('stay.form.isEarly')}</Notice>
      <Notice tone="bad">{form?.isTooMany && t('stay.form.isTooMany')}</Notice>
      {stay.awaitsForm && (
        <Notice>
          {t('stay.awaitsForm')}
          <Button onClick={() => change({ awaitsForm: false })}>{t('stay.waiveForm')}</Button>
        </Notice>
      )}
      <Choice
        label={t('stay.hasTimedMessages')}
        checked={stay.hasTimedMessages}
        onChange={({ target }) => change({ hasTimedMessages: target.checked })}
      />
      <Notice>
        {hasNoMailServer && stay.guestEmail && stay.hasTimedMessages && t('timed.noMailServer')}
      </Notice>
      <Loaded query={messages} failed="errors.SERVER_ERROR">
        {(all) =>
          all.length > 0 && (
            <div className="divide-y divide-line rounded-xl border border-line">
              {all.map((message) => (
                <Message key={message.templateId} stay={stay} message={message} />
              ))}
            </div>
          )
        }
      </Loaded>
    </div>
  );
}
