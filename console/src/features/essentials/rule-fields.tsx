import { CHOICES, RULES, type Rule } from '@porchlight/shared/rules/details';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceGroup, Field, Select } from '../../components/field.tsx';
import { CURRENCIES, parseAmount } from '../../lib/currencies.ts';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { type DetailProps, WithNote } from './detail-note.tsx';

const DAYS = ['1', '2', '3', '4', '5', '6', '7'];

function BinDays({ form }: DetailProps) {
  const language = useLanguage();
  const chosen = form.watch('binDays.value');
  const toggle = (day: string) =>
    form.setValue(
      'binDays.value',
      DAYS.filter((it) => chosen.includes(it) !== (it === day)).join(''),
    );
  // 2024 began on a Monday.
  const say = (day: string, weekday: 'short' | 'long') =>
    new Date(2024, 0, Number(day)).toLocaleDateString(language, { weekday });
  return (
    <ChoiceGroup legend={useDetailTexts()['binDays.name']}>
      <div className="flex flex-wrap gap-1.5">
        {DAYS.map((day) => (
          <button
            key={day}
            type="button"
            title={say(day, 'long')}
            aria-pressed={chosen.includes(day)}
            onClick={() => toggle(day)}
            className="toggle"
          >
            {say(day, 'short')}
          </button>
        ))}
      </div>
    </ChoiceGroup>
  );
}

/** The house rules, and what else is no amenity. */
export function RuleFields(props: DetailProps) {
  const { t } = useTranslation();
  const texts = useDetailTexts();
  const { form, propertyId } = props;
  const blank = ['', t(propertyId ? 'common.notSet' : 'amenities.unchanged')] as const;

  const choice = (name: keyof typeof CHOICES) => (
    <Select
      label={texts[`${name}.name`]}
      options={[
        blank,
        ...CHOICES[name].map((value) => [value, t(`amenities.choice.${value}`)] as const),
      ]}
      {...form.field(`${name}.value`)}
    />
  );
  const number = (name: 'maxGuests' | 'floor', min: number, max: number, hint?: string) => (
    <Field
      label={texts[`${name}.name`]}
      hint={hint}
      inputMode={min < 0 ? 'text' : 'numeric'}
      {...form.field(`${name}.value`, (typed) => {
        const isInRange =
          /^-?\d+$/.test(typed.trim()) && Number(typed) >= min && Number(typed) <= max;
        return !typed || isInRange || t('amenities.badNumber', { min, max });
      })}
    />
  );
  const price = (name: 'parkingPrice' | 'touristTax') => (
    <div className="grid grid-cols-[1fr_6.5rem] gap-3">
      <Field
        label={texts[`${name}.name`]}
        hint={t(`amenities.${name}.hint`)}
        inputMode="decimal"
        {...form.field(
          `${name}.value`,
          (typed) => !typed || parseAmount(typed) >= 0 || t('amenities.badPrice'),
        )}
      />
      <Select label={t('tour.currency')} options={CURRENCIES} {...form.field(`${name}.second`)} />
    </div>
  );
  const end = (part: 'value' | 'second', label: string) => (
    <Field
      type="time"
      label={label}
      {...form.field(
        `quietHours.${part}`,
        (typed, { quietHours: { value, second } }) =>
          Boolean(typed) || !(value || second) || t('amenities.bothTimes'),
      )}
    />
  );
  const fields: Record<Rule, ReactNode> = {
    pets: choice('pets'),
    smoking: choice('smoking'),
    parties: choice('parties'),
    quietHours: (
      <div className="grid grid-cols-2 items-end gap-3">
        {end('value', t('amenities.quietFrom'))}
        {end('second', t('amenities.quietUntil'))}
      </div>
    ),
    maxGuests: number('maxGuests', 1, LIMITS.maxGuests),
    floor: number('floor', LIMITS.lowestFloor, LIMITS.highestFloor, t('amenities.floor.hint')),
    parkingKind: choice('parkingKind'),
    parkingPrice: price('parkingPrice'),
    binDays: <BinDays {...props} />,
    touristTax: price('touristTax'),
  };
  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-4 sm:grid-cols-2">
      {RULES.map((name) => (
        <div key={name} className="grid grid-cols-1 content-start gap-1.5">
          <WithNote {...props} name={name}>
            {(addNote) => (
              <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-1 *:last:mt-6.5">
                {fields[name]}
                {addNote}
              </div>
            )}
          </WithNote>
        </div>
      ))}
    </div>
  );
}
