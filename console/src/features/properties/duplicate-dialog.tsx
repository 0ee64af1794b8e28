import type { Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { paths } from '../../lib/paths.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useDuplicatePropertyMutation } from './api.ts';

export function DuplicateDialog({
  property,
  onClose,
}: {
  property: Property;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const form = useCheckedForm({ name: '', location: property.location });
  const [duplicate, { error, isLoading }] = useDuplicatePropertyMutation();
  const submit = form.handleSubmit(async (body) => {
    const { data } = await duplicate({ params: { id: property._id }, body });
    if (data) navigate(`${paths.essentials}/${data._id}`);
  });

  return (
    <Dialog
      title={t('properties.duplicate')}
      description={t('properties.duplicate.hint', { name: property.name })}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field
          label={t('property.name')}
          maxLength={LIMITS.name}
          {...form.field('name', required)}
        />
        <Field
          label={t('property.location')}
          maxLength={LIMITS.location}
          {...form.field('location', required)}
        />
        <Notice tone="bad">{error && explain(error, 'properties.saveFailed')}</Notice>
        <FormActions busy={isLoading} onCancel={onClose} submit={t('properties.duplicate')} />
      </Form>
    </Dialog>
  );
}
