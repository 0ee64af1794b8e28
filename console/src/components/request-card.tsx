import type { GuestRequest } from '@porchlight/shared/contract';
import { Check, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { parseAmount } from '../lib/currencies.ts';
import { useFormat } from '../lib/format.ts';
import { useDecideMutation, useReopenMutation } from '../lib/inbox.ts';
import { report } from '../lib/report.ts';
import { Badge } from './badge.tsx';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import { Requester } from './guest-name.tsx';
import { Notice } from './notice.tsx';

function useReopen(id: string) {
  const [reopen] = useReopenMutation();
  return (status: 'approved' | 'declined') =>
    report(reopen({ params: { id }, body: { status } }), 'request.reopened', 'errors.SERVER_ERROR');
}

type Move = NonNullable<GuestRequest['move']>;

/** The other guests of that day, and whether the chosen time runs into theirs. */
function OtherGuests({ move: { end, limit }, time }: { move: Move; time: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!limit) return <p className="w-full text-sm text-soft">{t(`request.${end}.free`)}</p>;
  const clashes = time !== '' && (end === 'checkOut' ? time >= limit.time : time <= limit.time);
  const who = limit.guestName && ` (${limit.guestName})`;
  return (
    <div className="w-full">
      <Notice tone={clashes ? 'bad' : 'info'}>
        {t(`request.${end}.limit`, { time: format.clock(limit.time), who })}{' '}
        {clashes && t(`request.${end}.clash`)}
      </Notice>
    </div>
  );
}

function Decision({ request: { _id, price, move, guest } }: { request: GuestRequest }) {
  const { t } = useTranslation();
  const [decide, { isLoading }] = useDecideMutation();
  const reopen = useReopen(_id);
  const [typed, setTyped] = useState(String(price?.amount ?? 0));
  const total = parseAmount(typed);
  const [time, setTime] = useState(move?.time ?? '');
  const isPerPerson = price?.per === 'person';

  const submitDecision = (status: 'approved' | 'declined') =>
    report(
      decide({
        params: { id: _id },
        body: {
          status,
          total: isPerPerson && status === 'approved' ? total : undefined,
          time: time || undefined,
        },
      }),
      `request.${status}`,
      'errors.SERVER_ERROR',
      () => reopen(status),
    );

  return (
    <div className="flex flex-wrap items-end gap-2">
      {move && guest.stay && <OtherGuests move={move} time={time} />}
      {move && (
        <div className="w-full">
          <Field
            type="time"
            label={t(`fact.${move.end}`)}
            hint={t(
              !guest.stay
                ? 'request.time.noStay'
                : time
                  ? 'request.time.hint'
                  : 'request.time.empty',
            )}
            className="control w-36"
            value={time}
            onChange={(event) => setTime(event.target.value)}
          />
        </div>
      )}
      {isPerPerson && (
        <Field
          label={t('request.total', { currency: price.currency })}
          inputMode="decimal"
          className="control w-36"
          value={typed}
          error={Number.isNaN(total) ? t('validation.decimal', { max: 1e9 }) : undefined}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      <Button
        variant="primary"
        icon={Check}
        disabled={isLoading || (isPerPerson && Number.isNaN(total))}
        onClick={() => submitDecision('approved')}
      >
        {t('request.approve')}
      </Button>
      <Button icon={X} disabled={isLoading} onClick={() => submitDecision('declined')}>
        {t('request.decline')}
      </Button>
    </div>
  );
}

export function RequestCard({
  request,
  children,
}: {
  request: GuestRequest;
  children?: ReactNode;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const reopen = useReopen(request._id);
  const { title, guest, note, price, total, status, move, createdAt } = request;
  const sum = price && format.money(total ?? price.amount, price.currency);
  return (
    <article
      className={`card grid grid-cols-1 content-start gap-2 p-4 ${status === 'open' ? 'border-accent' : ''}`}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold">
        <p className="min-w-0">{title}</p>
        <p>{price?.per === 'person' && total === null ? t('request.perPerson', { sum }) : sum}</p>
      </div>
      <p className="text-sm font-medium">
        <Requester {...guest} />
      </p>
      {note && <p className="wrap-anywhere whitespace-pre-wrap">{note}</p>}
      <p className="text-sm text-soft">
        {children}
        <time dateTime={createdAt}>{format.relative(createdAt)}</time>
      </p>
      {status === 'open' ? (
        <Decision request={request} />
      ) : (
        <p className="flex flex-wrap items-center justify-between gap-2">
          <Badge tone={status === 'approved' ? 'good' : 'plain'}>
            {t(`request.${status}`)}
            {status === 'approved' && move?.time && ` · ${format.clock(move.time)}`}
          </Badge>
          <Button variant="quiet" icon={Undo2} onClick={() => reopen(status)}>
            {t('request.reopen')}
          </Button>
        </p>
      )}
    </article>
  );
}
