import { AMENITY_GROUPS, type AmenityGroup } from '@porchlight/shared/rules/details';
import { useTranslation } from 'react-i18next';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { type DetailProps, WithNote } from './detail-note.tsx';

export const GROUPS = Object.keys(AMENITY_GROUPS) as AmenityGroup[];

const CHOSEN = {
  yes: 'aria-pressed:border-good aria-pressed:bg-good-wash aria-pressed:text-good',
  no: 'aria-pressed:border-bad aria-pressed:bg-bad-wash aria-pressed:text-bad',
};

/** Yes or No for each. A second tap on either leaves it unset. */
export function AmenityRows({ group, ...props }: DetailProps & { group: AmenityGroup }) {
  const { t } = useTranslation();
  const names = useDetailTexts();
  const { form } = props;
  return (
    <ul className="divide-y divide-line">
      {AMENITY_GROUPS[group].map((name) => {
        const chosen = form.watch(`${name}.value`);
        return (
          <li key={name} className="grid grid-cols-1 py-0.5">
            <WithNote {...props} name={name}>
              {(addNote) => (
                <fieldset
                  aria-label={names[`${name}.name`]}
                  className="flex min-w-0 items-center gap-1.5"
                >
                  <span className="min-w-0 flex-1 text-sm font-medium wrap-anywhere">
                    {names[`${name}.name`]}
                  </span>
                  {addNote}
                  {(['yes', 'no'] as const).map((value) => (
                    <button
                      key={value}
                      type="button"
                      aria-pressed={chosen === value}
                      onClick={() => form.setValue(`${name}.value`, chosen === value ? '' : value)}
                      className={`min-h-9 min-w-14 rounded-full border border-line px-3 text-sm font-medium text-soft ${CHOSEN[value]}`}
                    >
                      {t(`common.${value}`)}
                    </button>
                  ))}
                </fieldset>
              )}
            </WithNote>
          </li>
        );
      })}
    </ul>
  );
}
