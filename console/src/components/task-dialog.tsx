import type { Task } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { send } from '../lib/api.ts';
import { chosenOrFirst } from '../lib/chosen-home.ts';
import {
  useAddTaskMutation,
  useCleanersAt,
  useDeleteTaskMutation,
  useEditTaskMutation,
} from '../lib/cleaning.ts';
import { required } from '../lib/field-rules.ts';
import { useAllProperties } from '../lib/queries.ts';
import { confirmInToast, report } from '../lib/report.ts';
import { picked, useEditForm } from '../lib/use-edit-form.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Select, TextArea } from './field.tsx';
import { Form, FormActions } from './form.tsx';
import { Notice } from './notice.tsx';

/** Adds a task, or changes one. Only what was changed is sent, so a colleague's other change stands. */
export function TaskDialog({ task, onClose }: { task?: Task; onClose: () => void }) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  const [add] = useAddTaskMutation();
  const [edit] = useEditTaskMutation();
  const [remove] = useDeleteTaskMutation();
  const form = useEditForm({
    stored: task,
    toValues: (stored) => ({
      propertyId: stored?.property._id ?? chosenOrFirst(properties)?._id ?? '',
      text: stored?.text ?? '',
      cleanerId: stored?.cleaner?._id ?? '',
    }),
    reread: ({ _id }) =>
      picked(send('GET /api/tasks', {}), (all) => all.find((it) => it._id === _id)),
  });
  const cleaners = useCleanersAt(form.watch('propertyId'));

  const submit = form.handleSave(async ({ values, changes }) => {
    const cleanerId = cleaners.find(({ _id }) => _id === values.cleanerId)?._id ?? null;
    const { error } = await (task
      ? edit({
          params: { id: task._id },
          body: { text: changes.text, cleanerId: 'cleanerId' in changes ? cleanerId : undefined },
        })
      : add({ body: { ...values, cleanerId } }));
    if (error) return error;
    toast.success(t('common.saved'));
    onClose();
  });

  const askToDelete = ({ _id: id }: Task) => {
    onClose();
    confirmInToast(t('tasks.deleteQuestion'), t('common.delete'), () =>
      report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );
  };

  return (
    <Dialog title={task?.property.name ?? t('tasks.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        {!task && (
          <Select
            label={t('picker.label')}
            options={properties.map(({ _id, name }) => [_id, name])}
            {...form.field('propertyId')}
          />
        )}
        <TextArea
          label={t('tasks.text')}
          rows={3}
          maxLength={LIMITS.message}
          {...form.field('text', required)}
        />
        <Select
          label={t('tasks.who')}
          hint={t(cleaners.length > 0 ? 'tasks.who.hint' : 'cleaners.noneHere')}
          options={[
            ['', t('tasks.team')],
            ...cleaners.map(({ _id, name }) => [_id, name] as const),
          ]}
          {...form.field('cleanerId')}
          value={form.watch('cleanerId')}
        />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          {task && (
            <Button variant="quiet" className="mr-auto" onClick={() => askToDelete(task)}>
              {t('common.delete')}
            </Button>
          )}
          <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
        </div>
      </Form>
    </Dialog>
  );
}
