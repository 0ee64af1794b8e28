import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

/** The browser's own validation is off: its messages would not be in the chosen language. */
export function Form(props: ComponentProps<'form'>) {
  return <form noValidate className="grid grid-cols-1 gap-4" {...props} />;
}

export function FormActions({
  busy,
  onCancel,
  submit,
}: {
  busy: boolean;
  onCancel: () => void;
  submit?: string;
}) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap justify-end gap-2">
      <Button onClick={onCancel}>{t('common.cancel')}</Button>
      <Button type="submit" variant="primary" busy={busy}>
        {submit ?? t('common.save')}
      </Button>
    </div>
  );
}
