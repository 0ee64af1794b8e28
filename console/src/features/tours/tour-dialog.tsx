import type { ManagedTour, Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { useCodeGuard } from '../../components/code-guard.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { HomesField } from '../../components/property-checklist.tsx';
import { send } from '../../lib/api.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import { useAddTourMutation, useEditTourMutation } from './api.ts';
import { PhotoPicker } from './photo-picker.tsx';
import { TourFields } from './tour-fields.tsx';
import { toDetails, toValues } from './tour-form-values.ts';

interface Props {
  property: Property;
  tour?: ManagedTour;
  currency: string;
  onClose: () => void;
}

export function TourDialog({ property, tour, currency, onClose }: Props) {
  const { t } = useTranslation();
  const form = useEditForm({
    stored: tour,
    mayAddAgain: true,
    toValues: (stored) => toValues(stored, { currency, propertyId: property._id }),
    reread: ({ _id }) =>
      picked(
        send('GET /api/tours/overview/:propertyId', { params: { propertyId: property._id } }),
        ({ tours }) => tours.find((it) => it._id === _id),
      ),
    failed: 'tours.saveFailed',
  });
  const [isUploading, setUploading] = useState(false);
  const owned = usePropertiesQuery().data?.owned ?? [];
  const [add] = useAddTourMutation();
  const [edit] = useEditTourMutation();
  const mayShare = owned.length > 1 && owned.some(({ _id }) => _id === property._id);

  const guard = useCodeGuard('offer');
  const words = form
    .watch(['description', 'detailed_description'])
    .join('\n')
    .slice(0, LIMITS.answer);
  const submit = (isConfirmed: boolean) =>
    form.handleSave(async ({ values, current }) => {
      const { propertyIds, groupIds } = values;
      // A deleted tour took its photos with it.
      const photos = values.photos.filter(
        ({ _id }) => current || !tour?.photos.some((it) => it._id === _id),
      );
      if (propertyIds.length === 0) return t('tour.needsProperty');
      const body = {
        ...toDetails(values, current),
        propertyIds,
        groupIds,
        photoIds: photos.map(({ _id }) => _id),
      };
      const written = { propertyIds, question: body.name, answer: words };
      if (!isConfirmed && !(await guard.clears(written))) return;
      const { error } = await (current
        ? edit({ params: { id: current._id }, body })
        : add({ body }));
      if (error) return error;
      toast.success(t('tours.saved'));
      onClose();
    });

  return (
    <Dialog wide title={t(tour ? 'tours.edit' : 'tours.add')} onClose={onClose}>
      <Form onSubmit={submit(false)}>
        <TourFields form={form} />
        <PhotoPicker
          photos={form.watch('photos')}
          onChange={(change) => form.setValue('photos', change(form.getValues('photos')))}
          onBusy={setUploading}
        />
        {mayShare && <HomesField form={form} properties={owned} />}
        {guard.notice(words, submit(true))}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting || isUploading} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
