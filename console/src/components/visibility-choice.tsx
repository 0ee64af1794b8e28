import { VISIBILITIES } from '@porchlight/shared/rules/visibility';
import { useTranslation } from 'react-i18next';
import { useSecretCheck } from '../lib/audience.ts';
import { Choice, ChoiceGroup } from './field.tsx';
import { type AudienceProps, SecretNotice } from './secret-notice.tsx';

/** Who may see an answer. */
export function VisibilityChoice(props: AudienceProps) {
  const { t } = useTranslation();
  const { written, value, onChange } = props;
  const check = useSecretCheck(written, value);
  return (
    <>
      <ChoiceGroup legend={t('visibility.label')}>
        <div className="grid gap-x-4 lg:grid-cols-3">
          {VISIBILITIES.map((level) => (
            <Choice
              key={level}
              type="radio"
              name="visibility"
              label={t(`visibility.${level}`)}
              hint={t(`visibility.${level}.hint`)}
              checked={level === check.visibility}
              disabled={check.isLocked && level !== 'stay'}
              onChange={() => onChange({ ...value, visibility: level })}
            />
          ))}
        </div>
      </ChoiceGroup>
      <SecretNotice {...props} check={check} />
    </>
  );
}
