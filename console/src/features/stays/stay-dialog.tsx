import type { Stay } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { ConfirmDialog, Dialog } from '../../components/dialog.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { StayQuestion } from '../../components/stay-question.tsx';
import { send } from '../../lib/api.ts';
import { chosenOrFirst } from '../../lib/chosen-home.ts';
import { required, validBookingCode, validCount, validEmail } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { nameOf } from '../../lib/stay-name.ts';
import { useEditStayMutation } from '../../lib/stays.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useAddStayMutation } from './api.ts';
import { StayAccess } from './stay-access.tsx';
import { StayProgress } from './stay-progress.tsx';

interface Props {
  stay?: Stay;
  onSaved: (stay: Stay) => void;
  onClose: () => void;
}

export function StayDialog({ stay, onSaved, onClose }: Props) {
  const properties = useAllProperties();
  const { t } = useTranslation();
  const format = useFormat();
  const [add] = useAddStayMutation();
  const [edit] = useEditStayMutation();
  const [isCancelling, setCancelling] = useState(false);
  const form = useEditForm({
    stored: stay,
    toValues: (stored) => ({
      propertyId: stored?.property._id ?? chosenOrFirst(properties)?._id ?? '',
      guestName: stored?.guestName ?? '',
      checkIn: stored?.checkIn ?? '',
      checkOut: stored?.checkOut ?? '',
      checkInTime: stored?.checkInTime ?? '',
      checkOutTime: stored?.checkOutTime ?? '',
      doorCode: stored?.doorCode ?? '',
      bookingCode: stored?.bookingCode ?? '',
      guestEmail: stored?.guestEmail ?? '',
      guestPhone: stored?.guestPhone ?? '',
      guestCount: String(stored?.guestCount ?? ''),
      language: (stored?.language ?? '') as Language | '',
    }),
    reread: ({ _id: id }) => send('GET /api/stays/:id', { params: { id } }),
  });

  const save = (status?: 'confirmed') =>
    form.handleSave(async ({ values, changes }) => {
      const language = values.language || null;
      const guestCount = Number(values.guestCount) || null;
      const { data, error } = await (stay
        ? edit({
            params: { id: stay._id },
            body: {
              ...changes,
              language: 'language' in changes ? language : undefined,
              guestCount: 'guestCount' in changes ? guestCount : undefined,
              status,
            },
          })
        : add({ body: { ...values, language, guestCount } }));
      if (!data) return error;
      if (data.clashesWith) toast.warning(t('stays.clashes'));
      else toast.success(t('common.saved'));
      form.restart(data);
      onSaved(data);
    });

  async function cancel({ _id: id, status: before }: Stay): Promise<void> {
    const setStatus = (status: 'confirmed' | 'cancelled') =>
      edit({ params: { id }, body: { status } });
    const undo = () => report(setStatus('confirmed'), 'history.restored', 'errors.SERVER_ERROR');
    const mayUndo = before === 'confirmed' ? undo : undefined;
    // The dialog closes, or it would cover the way to undo this.
    if (await report(setStatus('cancelled'), 'stay.cancel.done', 'errors.SERVER_ERROR', mayUndo))
      onClose();
  }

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
      isEdited={form.isEdited()}
      title={stay?.property.name ?? t('stays.add')}
      description={origin.filter(Boolean).join(' · ')}
      onClose={onClose}
    >
      {stay && (
        <StayQuestion stay={stay} onAnswered={(next) => (next ? onSaved(next) : onClose())} />
      )}
      <Notice tone="bad">
        {stay?.clashesWith &&
          t('stay.clashesWith', {
            stay: [
              nameOf(stay.clashesWith),
              format.days(stay.clashesWith.checkIn, stay.clashesWith.checkOut),
            ].join(', '),
          })}
      </Notice>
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
          <Select
            label={t('stay.language')}
            options={[
              ['', t('stay.language.unknown')],
              ...LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const),
            ]}
            {...form.field('language')}
          />
          <Field
            type="email"
            label={t('stay.guestEmail')}
            hint={t('stay.guestEmail.hint')}
            autoComplete="off"
            maxLength={LIMITS.email}
            {...form.field('guestEmail', (typed) => !typed.trim() || validEmail(typed))}
          />
          <Field
            type="tel"
            label={t('stay.guestPhone')}
            autoComplete="off"
            maxLength={LIMITS.phone}
            {...form.field('guestPhone')}
          />
          <Field
            label={t('stay.guestCount')}
            hint={t('stay.guestCount.hint')}
            inputMode="numeric"
            {...form.field(
              'guestCount',
              (typed) => !typed.trim() || validCount(typed.trim(), LIMITS.maxGuests),
            )}
          />
          {!stay?.reference && (
            <Field
              label={t('stay.bookingCode')}
              hint={t('stay.bookingCode.hint')}
              autoComplete="off"
              maxLength={LIMITS.bookingCodeMax}
              {...form.field('bookingCode', validBookingCode)}
            />
          )}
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
            <Button
              className="mr-auto text-bad"
              onClick={() => (status === 'confirmed' ? setCancelling(true) : cancel(stay))}
            >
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
      {stay?.status === 'confirmed' && !stay.isHeld && (
        <>
          <StayProgress stay={stay} />
          <StayAccess stay={stay} />
        </>
      )}
      {stay && isCancelling && (
        <ConfirmDialog
          title={t('stay.cancel.title')}
          description={t('stay.cancel.warning', {
            stay: `${nameOf(stay)}, ${format.days(stay.checkIn, stay.checkOut)}`,
          })}
          action={t('stay.cancel.confirm')}
          keep={t('stay.cancel.keep')}
          onConfirm={() => cancel(stay)}
          onClose={() => setCancelling(false)}
        />
      )}
    </Dialog>
  );
}
