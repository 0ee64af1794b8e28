import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { FormFoot } from '../../components/form-foot.tsx';
import type { EditForm } from '../../lib/use-edit-form.ts';

export function SaveBar<Stored, Values extends FieldValues>({
  form,
}: {
  form: EditForm<Stored, Values>;
}) {
  const { t } = useTranslation();
  return (
    <FormFoot problem={form.formState.errors.root?.message}>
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
    </FormFoot>
  );
}
