import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from './field.tsx';

/** The address of the account itself. */
export function EmailField(props: Omit<ComponentProps<typeof Field>, 'label'>) {
  const { t } = useTranslation();
  return <Field label={t('account.email')} type="email" autoComplete="email" {...props} />;
}
