import { DETAIL_NAMES } from '@porchlight/shared/rules/details';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Collapsible } from '../../components/collapsible.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { explain } from '../../lib/explain.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { AmenityRows, GROUPS } from './amenity-rows.tsx';
import { useSetDetailsMutation } from './api.ts';
import { type TypedDetails, toTyped, toValue } from './detail-values.ts';
import { RuleFields } from './rule-fields.tsx';

/** Sets what is filled in, and leaves all else at each home as it is. */
export function ManyHomesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const texts = useDetailTexts();
  const properties = useAllProperties();
  const [propertyIds, setPropertyIds] = useState<string[]>([]);
  const form = useCheckedForm<TypedDetails>(toTyped({}));
  const [save, { error }] = useSetDetailsMutation();
  const typed = form.watch();
  const chosen = DETAIL_NAMES.filter((name) => typed[name].value);
  const lack =
    propertyIds.length === 0
      ? t('amenities.noHomes')
      : chosen.length === 0 && t('amenities.nothing');

  const submit = form.handleSubmit(async (values) => {
    if (lack) return;
    const details = chosen.map((name) => {
      const text = values[name].note.trim();
      return [name, { value: toValue(name, values[name]), note: text ? { text } : undefined }];
    });
    if (!(await save({ body: { propertyIds, details: Object.fromEntries(details) } })).data) return;
    toast.success(t('amenities.savedAt', { count: propertyIds.length }));
    onClose();
  });

  return (
    <Dialog
      wide
      title={t('amenities.many')}
      description={t('amenities.many.hint')}
      isEdited={chosen.length > 0}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <PropertyChecklist
          properties={properties}
          selected={propertyIds}
          onChange={setPropertyIds}
        />
        <Collapsible
          title={t('amenities.rules')}
          isOpen={Object.keys(form.formState.errors).length > 0}
        >
          <RuleFields form={form} />
        </Collapsible>
        {GROUPS.map((group) => (
          <Collapsible key={group} title={texts[`group.${group}`]}>
            <AmenityRows form={form} group={group} />
          </Collapsible>
        ))}
        {chosen.length > 0 && (
          <p className="text-sm text-soft">
            {t('amenities.willSet', {
              list: chosen.map((name) => texts[`${name}.name`]).join(', '),
            })}
          </p>
        )}
        <Notice tone="bad">
          {(form.formState.isSubmitted && lack) || (error && explain(error, 'errors.SERVER_ERROR'))}
        </Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
