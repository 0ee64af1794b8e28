import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import type { EditForm } from '../../lib/use-edit-form.ts';

/** Stays in reach at the foot of a long form. */
export function SaveBar<Stored, Values extends FieldValues>({
  form,
}: {
  form: EditForm<Stored, Values>;
}) {
  const { t } = useTranslation();
  return (
    <div className="sticky bottom-0 flex flex-wrap items-center gap-3 border-t border-line bg-page py-3">
      <div className="w-full empty:hidden">
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
      </div>
      <Button
        type="submit"
        variant="primary"
        busy={form.formState.isSubmitting}
        className="min-w-32"
      >
        {t('common.save')}
      </Button>
      {form.isEdited() && (
        <Button variant="quiet" onClick={() => form.restart()}>
          {t('common.discard')}
        </Button>
      )}
    </div>
  );
}
