import type { Property, Stay } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useAddStayMutation, useEditStayMutation } from './api.ts';
import { StayAccess } from './stay-access.tsx';
import { StayQuestion } from './stay-question.tsx';

interface Props {
  stay: Stay | undefined;
  properties: Property[];
  onSaved: (stay: Stay) => void;
  onClose: () => void;
}

export function StayDialog({ stay, properties, onSaved, onClose }: Props) {
  const { t } = useTranslation();
  const [add] = useAddStayMutation();
  const [edit] = useEditStayMutation();
  const form = useCheckedForm({
    propertyId: stay?.property._id ?? properties[0]?._id ?? '',
    guestName: stay?.guestName ?? '',
    checkIn: stay?.checkIn ?? '',
    checkOut: stay?.checkOut ?? '',
    checkInTime: stay?.checkInTime ?? '',
    checkOutTime: stay?.checkOutTime ?? '',
    doorCode: stay?.doorCode ?? '',
  });

  const save = (status?: 'confirmed' | 'cancelled') =>
    form.handleSubmit(async (values) => {
      const { data, error } = await (stay
        ? edit({ params: { id: stay._id }, body: { ...values, status } })
        : add({ body: values }));
      if (!data) return form.setError('root', { message: explain(error, 'errors.SERVER_ERROR') });
      toast.success(t('common.saved'));
      onSaved(data);
    });

  const status = stay?.status;
  const origin = [
    status && t(`stay.${status}`),
    stay?.source,
    stay?.reference,
    stay?.phoneEnding && `☎\u00a0…${stay.phoneEnding}`,
  ];
  const date = { type: 'date', readOnly: Boolean(stay?.source) };
  return (
    <Dialog
      wide
      title={stay?.property.name ?? t('stays.add')}
      description={origin.filter(Boolean).join(' · ')}
      onClose={onClose}
    >
      {stay && (
        <StayQuestion stay={stay} onAnswered={(next) => (next ? onSaved(next) : onClose())} />
      )}
      <Form onSubmit={save()}>
        {!stay && (
          <Select
            label={t('picker.label')}
            options={properties.map(({ _id, name }) => [_id, name])}
            {...form.field('propertyId')}
          />
        )}
        <div className="grid grid-cols-2 gap-4">
          <Field {...date} label={t('stay.checkIn')} {...form.field('checkIn', required)} />
          <Field
            {...date}
            label={t('stay.checkOut')}
            {...form.field(
              'checkOut',
              (day, { checkIn }) => day > checkIn || t('errors.INVALID_DATES'),
            )}
          />
        </div>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label={t('stay.guestName')} maxLength={LIMITS.name} {...form.field('guestName')} />
          <Field
            label={t('fact.doorCode')}
            hint={t(stay?.lacksDoorCode ? 'stay.doorCode.missing' : 'stay.doorCode.hint')}
            autoComplete="off"
            maxLength={LIMITS.name}
            {...form.field('doorCode')}
          />
        </div>
        <Collapsible
          title={t('stay.times')}
          isOpen={Boolean(stay?.checkInTime || stay?.checkOutTime)}
        >
          <p className="text-sm text-soft">{t('stay.times.hint')}</p>
          <div className="grid grid-cols-2 gap-4">
            <Field type="time" label={t('fact.checkIn')} {...form.field('checkInTime')} />
            <Field type="time" label={t('fact.checkOut')} {...form.field('checkOutTime')} />
          </div>
        </Collapsible>
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          {stay && isLive(stay) && (
            <Button className="mr-auto text-bad" onClick={save('cancelled')}>
              {t(status === 'confirmed' ? 'stay.cancel' : 'stay.notAStay')}
            </Button>
          )}
          {status && status !== 'confirmed' ? (
            <Button
              variant="primary"
              busy={form.formState.isSubmitting}
              onClick={save('confirmed')}
            >
              {t('stay.confirm')}
            </Button>
          ) : (
            <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
              {t('common.save')}
            </Button>
          )}
        </div>
      </Form>
      {stay?.status === 'confirmed' && !stay.isHeld && <StayAccess stay={stay} />}
    </Dialog>
  );
}
