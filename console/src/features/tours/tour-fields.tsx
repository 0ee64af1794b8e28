import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { Collapsible } from '../../components/collapsible.tsx';
import { Field, Select, TextArea } from '../../components/field.tsx';
import { CURRENCIES } from '../../lib/currencies.ts';
import { required } from '../../lib/field-rules.ts';
import type { CheckedForm } from '../../lib/use-checked-form.ts';
import { asNumber, type TourValues } from './tour-form-values.ts';

const LINE = 300;

type NumberName = 'amount' | 'length' | 'average' | 'count' | 'minimumAge' | 'deadline';

export function TourFields({ form }: { form: CheckedForm<TourValues> }) {
  const { t } = useTranslation();
  const hasError = (...names: (keyof TourValues)[]) =>
    names.some((name) => form.formState.errors[name]);
  const notSet = ['', t('common.notSet')] as const;

  function numberField(name: NumberName, max: number, inputMode: 'decimal' | 'numeric') {
    // "1,200" could be a thousand or one, so three decimals are refused and not guessed at.
    const shape = inputMode === 'numeric' ? /^\d*$/ : /^(\d+([.,]\d{1,2})?)?$/;
    const check = (text: string) =>
      (shape.test(text.trim()) && (asNumber(text) ?? 0) <= max) ||
      t(`validation.${inputMode}`, { max });
    return <Field label={t(`tour.${name}`)} inputMode={inputMode} {...form.field(name, check)} />;
  }

  const listField = (name: 'prerequisites' | 'toBring' | 'provided') => (
    <TextArea
      label={t(`tour.${name}`)}
      hint={t('tour.onePerLine')}
      rows={3}
      {...form.field(name)}
    />
  );
  const checkLink = (text: string) =>
    /^(https?:\/\/\S+\.\S+)?$/.test(text.trim()) || t('validation.link');

  return (
    <>
      <Field label={t('property.name')} maxLength={LIMITS.name} {...form.field('name', required)} />
      <TextArea
        label={t('tour.description')}
        hint={t('tour.description.hint')}
        rows={2}
        maxLength={LIMITS.question}
        {...form.field('description')}
      />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        {numberField('amount', 1e9, 'decimal')}
        <Select label={t('tour.currency')} options={CURRENCIES} {...form.field('currency')} />
        <div className="max-sm:col-span-2">
          <Select
            label={t('tour.per')}
            options={[
              ['person', t('tour.person')],
              ['group', t('tour.group')],
            ]}
            {...form.field('per')}
          />
        </div>
        {numberField('length', 10_000, 'decimal')}
        <Select
          label={t('tour.unit')}
          options={(['minutes', 'hours', 'days'] as const).map((unit) => [unit, t(`tour.${unit}`)])}
          {...form.field('unit')}
        />
      </div>
      <Field
        label={t('tour.bookingUrl')}
        hint={t('tour.bookingUrl.hint')}
        type="url"
        placeholder="https://"
        {...form.field('bookingUrl', checkLink)}
      />
      <Collapsible
        className="sm:grid-cols-2"
        title={t('tour.more')}
        isOpen={hasError('average', 'count')}
      >
        <div className="sm:col-span-2">
          <TextArea
            label={t('tour.detailed')}
            maxLength={LIMITS.answer}
            {...form.field('detailed_description')}
          />
        </div>
        {numberField('average', 5, 'decimal')}
        {numberField('count', 1e9, 'numeric')}
      </Collapsible>
      <Collapsible className="sm:grid-cols-2" title={t('property.location')}>
        <Field label={t('tour.meetingPoint')} maxLength={LINE} {...form.field('meetingPoint')} />
        {(['street', 'city', 'state', 'country'] as const).map((part) => (
          <Field
            key={part}
            label={t(`tour.${part}`)}
            maxLength={LINE}
            {...form.field(`address.${part}`)}
          />
        ))}
      </Collapsible>
      <Collapsible
        className="sm:grid-cols-2"
        title={t('tour.requirements')}
        isOpen={hasError('minimumAge')}
      >
        {numberField('minimumAge', 120, 'numeric')}
        <Select
          label={t('tour.level')}
          options={[
            notSet,
            ...(['easy', 'moderate', 'hard'] as const).map(
              (level) => [level, t(`tour.${level}`)] as const,
            ),
          ]}
          {...form.field('level')}
        />
        {listField('prerequisites')}
        {listField('toBring')}
        {listField('provided')}
      </Collapsible>
      <Collapsible
        className="sm:grid-cols-2"
        title={t('tour.cancellation')}
        isOpen={hasError('deadline')}
      >
        <Select
          label={t('tour.refundable')}
          options={[notSet, ['true', t('common.yes')], ['false', t('common.no')]]}
          {...form.field('refundable')}
        />
        {numberField('deadline', 10_000, 'numeric')}
        <div className="sm:col-span-2">
          <TextArea
            label={t('tour.policy')}
            rows={2}
            maxLength={LIMITS.answer}
            {...form.field('policy')}
          />
        </div>
      </Collapsible>
    </>
  );
}
