import { cleanerText } from '@porchlight/shared/i18n/cleaner-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { READY_CHECKLIST } from '@porchlight/shared/rules/turnover';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../lib/i18n.ts';
import { linesOf } from '../lib/lines.ts';
import { TextArea } from './field.tsx';

/** What a home's cleaners tick off, one thing on each line. */
export function ChecklistField({
  field,
}: {
  field: (
    validate: (text: string) => true | string,
  ) => Omit<ComponentProps<typeof TextArea>, 'label'>;
}) {
  const { t } = useTranslation();
  const language = useLanguage();
  const fits = (text: string) => {
    const lines = linesOf(text);
    const isShort =
      lines.length <= LIMITS.checklistItems && lines.every(({ length }) => length <= LIMITS.name);
    return (
      isShort || t('cleaning.checklist.tooLong', { lines: LIMITS.checklistItems, max: LIMITS.name })
    );
  };
  return (
    <TextArea
      label={t('cleaning.checklist')}
      hint={t('cleaning.checklist.hint')}
      rows={7}
      placeholder={READY_CHECKLIST.map((item) => cleanerText(language, `ready.${item}`)).join('\n')}
      {...field(fits)}
    />
  );
}
