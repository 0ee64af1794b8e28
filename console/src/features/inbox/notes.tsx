import type { Note } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Lock, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { joined } from '../../components/rows.tsx';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useAddNoteMutation, useDeleteNoteMutation } from './api.ts';
/** Stands among the messages, and looks like none of them. */
export function NoteCard({ note: { _id: id, text, author, isMine, createdAt } }: { note: Note }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useDeleteNoteMutation();
  const askToDelete = () =>
    confirmInToast(t('notes.deleteQuestion'), t('common.delete'), () =>
      report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );
  return (
    <li className="flex items-start gap-2 rounded-xl border border-dashed border-edge p-3 text-sm">
      <Lock className="mt-0.5 text-soft" />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
        <p className="mt-1 text-xs text-soft">
          {joined(t('notes.private'), author, format.dateTime(createdAt))}
        </p>
      </div>
      {isMine && <IconButton icon={Trash2} label={t('notes.delete')} onClick={askToDelete} />}
    </li>
  );
}

/** A box of its own, so that a note cannot be sent as a reply by mistake. */
export function NoteDialog({ threadId: id, onClose }: { threadId: string; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useCheckedForm({ text: '' });
  const [add, { error }] = useAddNoteMutation();
  const submit = form.handleSubmit(async (body) => {
    if ((await add({ params: { id }, body })).data) onClose();
  });
  return (
    <Dialog title={t('notes.add')} description={t('notes.hint')} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextArea
          label={t('notes.private')}
          maxLength={LIMITS.answer}
          {...form.field('text', required)}
        />
        <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
