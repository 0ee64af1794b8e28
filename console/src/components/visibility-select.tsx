import { VISIBILITIES, type Visibility } from '@porchlight/shared/rules/visibility';
import { useTranslation } from 'react-i18next';
import { useSecretCheck } from '../lib/audience.ts';
import { type AudienceProps, SecretNotice } from './secret-notice.tsx';

interface Props extends AudienceProps {
  /** What is seen, for screen readers. */
  subject: string;
  /** Leaves a text unchecked whose visibility stands as the server gave it. */
  isSettled: boolean;
}

/** The compact form of the choice, for a row among many. */
export function VisibilitySelect({ subject, isSettled, ...props }: Props) {
  const { t } = useTranslation();
  const { written, value, onChange } = props;
  const check = useSecretCheck(written, value, isSettled);
  return (
    <>
      <select
        aria-label={`${t('visibility.label')}: ${subject}`}
        className="min-h-9 max-w-full rounded-full bg-well px-3 text-sm font-medium text-soft"
        value={check.visibility}
        onChange={(event) => onChange({ ...value, visibility: event.target.value as Visibility })}
      >
        {VISIBILITIES.map((level) => (
          <option key={level} value={level} disabled={check.isLocked && level !== 'stay'}>
            {t(`visibility.${level}`)}
          </option>
        ))}
      </select>
      <SecretNotice {...props} check={check} />
    </>
  );
}
