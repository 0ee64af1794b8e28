import type { Stay } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { explain } from '../lib/explain.ts';
import { confirmInToast } from '../lib/report.ts';
import { useConfirmStaysMutation } from '../lib/stays.ts';
import { Button } from './button.tsx';
import { Choice } from './field.tsx';
import { usePaging } from './pager.tsx';
import { joined, Rows } from './rows.tsx';
import { StayRow } from './stay-row.tsx';

/** Settles stays together, and says how many. False if that failed. */
export function useSettleStays() {
  const { t } = useTranslation();
  const [confirm, { isLoading }] = useConfirmStaysMutation();
  async function settle(ids: string[], status: 'confirmed' | 'cancelled'): Promise<boolean> {
    const { data, error } = await confirm({ body: { ids, status } });
    if (!data) toast.error(explain(error, 'errors.SERVER_ERROR'));
    if (data?.changed) toast.success(t(`confirm.${status}`, { number: data.changed }));
    if (data?.skipped.length) toast.warning(t('confirm.skipped', { number: data.skipped.length }));
    return Boolean(data);
  }
  return [settle, isLoading] as const;
}

/** The stays that a calendar has brought, to be confirmed together. One that overlaps another starts unticked. */
export function ConfirmStays({ stays }: { stays: Stay[] }) {
  const { t } = useTranslation();
  const [settle, isLoading] = useSettleStays();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTicked = ({ _id, overlaps }: Stay) => ticks[_id] ?? overlaps.length === 0;
  const ids = stays
    .filter(isTicked)
    .map(({ _id }) => _id)
    .slice(0, LIMITS.staysAtOnce);
  const { page, pager } = usePaging(stays, 60, '');

  async function submit(status: 'confirmed' | 'cancelled'): Promise<void> {
    if (!(await settle(ids, status))) return;
    // What was left unticked must not be ticked by the next tap's default.
    setTicks(Object.fromEntries(stays.map(({ _id }) => [_id, false])));
  }

  return (
    <>
      <p className="text-sm text-soft">{t('stays.unconfirmed.hint')}</p>
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto pl-4">
          <Choice
            label={t('picker.all')}
            checked={stays.every(isTicked)}
            onChange={({ target }) =>
              setTicks(Object.fromEntries(stays.map(({ _id }) => [_id, target.checked])))
            }
          />
        </div>
        <Button
          disabled={ids.length === 0 || isLoading}
          onClick={() =>
            confirmInToast(
              t('confirm.dropQuestion', { number: ids.length }),
              t('confirm.drop'),
              () => submit('cancelled'),
            )
          }
        >
          {t('confirm.drop')}
        </Button>
        <Button
          variant="primary"
          icon={Check}
          busy={isLoading}
          disabled={ids.length === 0}
          onClick={() => submit('confirmed')}
        >
          {t('confirm.submit', { number: ids.length })}
        </Button>
      </div>
      <div className="max-h-[28rem] overflow-y-auto rounded-2xl">
        <Rows>
          {page.map((stay) => (
            <StayRow
              key={stay._id}
              stay={stay}
              lead={
                <input
                  type="checkbox"
                  className="mt-0.5 size-6 shrink-0 accent-ember"
                  aria-label={joined(stay.property.name, stay.checkIn)}
                  checked={isTicked(stay)}
                  onChange={({ target }) => setTicks({ ...ticks, [stay._id]: target.checked })}
                />
              }
            />
          ))}
        </Rows>
      </div>
      {pager}
    </>
  );
}
