import type { Extra, Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { useCodeGuard } from '../../components/code-guard.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { HomesField } from '../../components/property-checklist.tsx';
import { send } from '../../lib/api.ts';
import { chosenOrFirst } from '../../lib/chosen-home.ts';
import { CURRENCIES, parseAmount } from '../../lib/currencies.ts';
import { validCount, validLink } from '../../lib/field-rules.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import { useAddExtraMutation, useEditExtraMutation } from './api.ts';

const KINDS = ['late-check-out', 'early-check-in', 'cleaning', 'other'] as const;

interface Props {
  extra?: Extra;
  properties: Property[];
  currency: string;
  onClose: () => void;
}

export function ExtraDialog({ extra, properties, currency: usual, onClose }: Props) {
  const { t } = useTranslation();
  const [add] = useAddExtraMutation();
  const [edit] = useEditExtraMutation();
  const form = useEditForm({
    stored: extra,
    mayAddAgain: true,
    toValues: (stored) => ({
      kind: stored?.kind ?? KINDS[0],
      name: stored?.name ?? '',
      description: stored?.description ?? '',
      amount: String(stored?.price.amount ?? ''),
      currency: stored?.price.currency ?? usual,
      time: stored?.time ?? '',
      hours: String(stored?.deadline?.hours ?? ''),
      before: stored?.deadline?.before ?? 'checkIn',
      paymentUrl: stored?.paymentUrl ?? '',
      propertyIds:
        stored?.propertyIds ?? [chosenOrFirst(properties)].flatMap((home) => home?._id ?? []),
      groupIds: stored?.groupIds ?? [],
    }),
    reread: ({ _id }) =>
      picked(send('GET /api/extras', {}), (all) => all.find((it) => it._id === _id)),
  });
  const kind = form.watch('kind');
  const usualName = kind === 'other' ? '' : t(`extras.kind.${kind}`);
  const movesTime = kind === 'late-check-out' || kind === 'early-check-in';
  const max = LIMITS.deadlineHours;

  const guard = useCodeGuard('offer');
  const submit = (isConfirmed: boolean) =>
    form.handleSave(
      async ({
        values: { amount, currency, name, propertyIds, time, hours, before, paymentUrl, ...values },
        current,
      }) => {
        if (propertyIds.length === 0) return t('tour.needsProperty');
        const price = { amount: parseAmount(amount), currency };
        const terms = {
          time: (movesTime && time) || undefined,
          deadline: hours.trim() ? { hours: Number(hours), before } : undefined,
          paymentUrl: paymentUrl.trim() || undefined,
        };
        const body = { ...values, ...terms, name: name.trim() || usualName, price, propertyIds };
        const written = { propertyIds, question: body.name, answer: body.description };
        if (!isConfirmed && !(await guard.clears(written))) return;
        const { error } = await (current
          ? edit({ params: { id: current._id }, body })
          : add({ body }));
        if (error) return error;
        onClose();
      },
    );

  return (
    <Dialog title={t(extra ? 'extras.edit' : 'extras.add')} onClose={onClose}>
      <Form onSubmit={submit(false)}>
        <Select
          label={t('extras.kind')}
          hint={kind === 'other' && t('extras.kind.hint')}
          options={KINDS.map((value) => [value, t(`extras.kind.${value}`)])}
          {...form.field('kind')}
        />
        <Field
          label={t('extras.name')}
          placeholder={usualName}
          maxLength={LIMITS.name}
          {...form.field(
            'name',
            (name) => Boolean(name.trim() || usualName) || t('validation.required'),
          )}
        />
        <Field
          label={t('tour.description')}
          maxLength={LIMITS.question}
          {...form.field('description')}
        />
        <div className="grid grid-cols-2 gap-4">
          <Field
            label={t('tour.amount')}
            inputMode="decimal"
            {...form.field(
              'amount',
              (typed) => parseAmount(typed) >= 0 || t('validation.decimal', { max: 1e9 }),
            )}
          />
          <Select label={t('tour.currency')} options={CURRENCIES} {...form.field('currency')} />
        </div>
        {movesTime && (
          <Field
            type="time"
            label={t(kind === 'late-check-out' ? 'fact.checkOut' : 'fact.checkIn')}
            hint={t('extras.time.hint')}
            {...form.field('time')}
          />
        )}
        <Collapsible
          title={t('extras.terms')}
          isOpen={Boolean(
            extra?.deadline ??
              extra?.paymentUrl ??
              form.formState.errors.hours ??
              form.formState.errors.paymentUrl,
          )}
        >
          <Field
            type="url"
            label={t('extras.paymentUrl')}
            hint={t('extras.paymentUrl.hint')}
            {...form.field('paymentUrl', (typed) => !typed.trim() || validLink(typed))}
          />
          <div className="grid grid-cols-2 items-end gap-4">
            <Field
              label={t('extras.deadline')}
              inputMode="numeric"
              {...form.field('hours', (typed) => !typed.trim() || validCount(typed.trim(), max))}
            />
            <Select
              label={t('extras.deadline.before')}
              options={[
                ['checkIn', t('stay.checkIn')],
                ['checkOut', t('stay.checkOut')],
              ]}
              {...form.field('before')}
            />
          </div>
          <p className="text-sm text-soft">{t('extras.deadline.hint')}</p>
        </Collapsible>
        {properties.length > 1 && <HomesField form={form} properties={properties} />}
        {guard.notice(form.watch('description'), submit(true))}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
