import { VISIBILITIES, type Visibility } from '@porchlight/shared/rules/visibility';
import { useTranslation } from 'react-i18next';

interface Props {
  /** What is seen, for screen readers. */
  subject: string;
  value: Visibility;
  onChange: (value: Visibility) => void;
}

/** The compact form of the choice, for a row among many. */
export function VisibilitySelect({ subject, value, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <select
      aria-label={`${t('visibility.label')}: ${subject}`}
      className="min-h-9 max-w-full rounded-full bg-well px-3 text-sm font-medium text-soft"
      value={value}
      onChange={(event) => onChange(event.target.value as Visibility)}
    >
      {VISIBILITIES.map((level) => (
        <option key={level} value={level}>
          {t(`visibility.${level}`)}
        </option>
      ))}
    </select>
  );
}
