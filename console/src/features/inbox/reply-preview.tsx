import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useFormat } from '../../lib/format.ts';
import type { Translated } from './use-translator.ts';

interface Props {
  /** Undefined while it is being made. */
  result: Translated | undefined;
  isBusy: boolean;
  onSend: (isTranslated: boolean) => void;
}

/** A reply as the guest would read it. It can always go as it is written, without waiting. */
export function ReplyPreview({ result, isBusy, onSend }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const translation = result && 'content' in result && result.isNeeded ? result : undefined;
  const instead = !result
    ? t('inbox.translating')
    : 'problem' in result
      ? result.problem
      : t('inbox.sameLanguage');
  return (
    <div className="grid grid-cols-1 gap-2 rounded-xl bg-glow p-3 text-sm">
      <div role="status" className="grid gap-1">
        <p className="text-xs text-soft">
          {translation
            ? t('inbox.preview', { language: format.language(translation.language) })
            : instead}
        </p>
        {translation && (
          <p
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
            tabIndex={0}
            lang={translation.language}
            className="max-h-16 sm:max-h-32 overflow-y-auto wrap-anywhere whitespace-pre-wrap"
          >
            {translation.content}
          </p>
        )}
      </div>
      <div className="flex gap-2 max-sm:*:flex-1 max-sm:*:px-2 max-sm:*:text-xs">
        {translation && (
          <Button variant="primary" disabled={isBusy} onClick={() => onSend(true)}>
            {t('inbox.sendTranslation')}
          </Button>
        )}
        <Button disabled={isBusy} onClick={() => onSend(false)}>
          {t('inbox.sendAsWritten')}
        </Button>
      </div>
    </div>
  );
}
