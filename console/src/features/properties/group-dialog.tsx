import type { Group, Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog, Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { send } from '../../lib/api.ts';
import { required } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import { useAddGroupMutation, useDeleteGroupMutation, useEditGroupMutation } from './api.ts';

export function GroupDialog({
  group,
  owned,
  onClose,
}: {
  group?: Group;
  owned: Property[];
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const [add] = useAddGroupMutation();
  const [edit] = useEditGroupMutation();
  const [remove] = useDeleteGroupMutation();
  const [isDeleting, setDeleting] = useState(false);
  const form = useEditForm({
    stored: group,
    mayAddAgain: true,
    toValues: (stored) => ({
      name: stored?.name ?? '',
      propertyIds: stored?.propertyIds.toSorted() ?? [],
    }),
    reread: ({ _id }) =>
      picked(send('GET /api/groups', {}), (all) => all.find((it) => it._id === _id)),
  });
  const selected = form.watch('propertyIds');
  const leaving = owned.filter(
    ({ _id }) => group?.propertyIds.includes(_id) && !selected.includes(_id),
  );

  const submit = form.handleSave(async ({ values: body, current }) => {
    const { error } = await (current ? edit({ params: { id: current._id }, body }) : add({ body }));
    if (error) return error;
    toast.success(t('common.saved'));
    onClose();
  });

  return (
    <Dialog
      title={t(group ? 'groups.edit' : 'groups.add')}
      description={t('groups.lead')}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field
          label={t('extras.name')}
          placeholder={t('groups.example')}
          maxLength={LIMITS.name}
          {...form.field('name', required)}
        />
        <PropertyChecklist
          properties={owned}
          selected={selected}
          onChange={(ids) => form.setValue('propertyIds', ids)}
        />
        <Notice>
          {leaving.length > 0 &&
            t('groups.leaving', { names: format.list(leaving.map(({ name }) => name)) })}
        </Notice>
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          {group && (
            <Button variant="quiet" className="mr-auto" onClick={() => setDeleting(true)}>
              {t('common.delete')}
            </Button>
          )}
          <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
        </div>
      </Form>
      {group && isDeleting && (
        <ConfirmDialog
          title={group.name}
          description={t('groups.deleteWarning')}
          action={t('common.delete')}
          onConfirm={async () =>
            (await report(
              remove({ params: { id: group._id } }),
              'common.deleted',
              'errors.SERVER_ERROR',
            )) && onClose()
          }
          onClose={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}
