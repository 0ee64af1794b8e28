import { DOOR_CODE } from '@porchlight/shared/rules/facts';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Audience, Found, useSecretCheck, Written } from '../lib/audience.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export interface AudienceProps {
  written: Written;
  value: Audience;
  onChange: (value: Audience) => void;
  /** Takes the text with {{doorCode}} in place of a typed code, where that can be used. */
  onReword?: (text: string) => void;
}

export function describeCodes({ known, guessed }: Found): string {
  return [
    known.length > 0 && t('secret.known', { codes: known.join(', ') }),
    guessed.length > 0 && t('secret.guessed', { codes: guessed.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says that a text holds a code. Showing it more widely starts here, and takes a second step. */
export function SecretNotice({
  check,
  onChange,
  onReword,
}: AudienceProps & { check: ReturnType<typeof useSecretCheck> }) {
  const { t } = useTranslation();
  const { codes, isLocked, visibility, withPlaceholder } = check;
  if (codes.length === 0) return null;
  const isExposed = visibility !== 'stay';

  function takePlaceholder(text: string): void {
    onChange({ visibility: 'stay', unlocked: [] });
    onReword?.(text);
  }

  return (
    <Notice tone={isExposed ? 'bad' : 'info'}>
      <p>
        {describeCodes(check)}{' '}
        {t(isExposed ? 'secret.exposed' : isLocked ? 'secret.kept' : 'secret.choose')}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {onReword && withPlaceholder && (
          <Button onClick={() => takePlaceholder(withPlaceholder)}>
            {t('secrets.fix.placeholder', { placeholder: DOOR_CODE })}
          </Button>
        )}
        {isLocked && (
          <Button onClick={() => onChange({ visibility: 'stay', unlocked: codes })}>
            {t('secret.unlock')}
          </Button>
        )}
      </div>
    </Notice>
  );
}
