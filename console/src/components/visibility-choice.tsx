import { VISIBILITIES, type Visibility } from '@porchlight/shared/rules/visibility';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Choice, ChoiceGroup } from './field.tsx';
import { Notice } from './notice.tsx';

interface Props {
  value: Visibility;
  onChange: (value: Visibility) => void;
  holdsDoorCode: boolean;
}

/** Who may see an answer, with a warning where that would give a door code away. */
export function VisibilityChoice({ value, onChange, holdsDoorCode }: Props) {
  const { t } = useTranslation();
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
              checked={level === value}
              onChange={() => onChange(level)}
            />
          ))}
        </div>
      </ChoiceGroup>
      {holdsDoorCode && value !== 'stay' && (
        <Notice>
          {t('visibility.doorCodeWarning')}
          <Button onClick={() => onChange('stay')}>{t('visibility.restrict')}</Button>
        </Notice>
      )}
    </>
  );
}
