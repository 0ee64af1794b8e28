import type { SavedReply } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import {
  REPLY_PLACEHOLDERS,
  type ReplyPlaceholder,
  unknownInReply,
} from '@porchlight/shared/rules/saved-replies';
import { MessageSquareText, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field, TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { PlaceholderButtons } from '../../components/placeholder-buttons.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { send } from '../../lib/api.ts';
import { required } from '../../lib/field-rules.ts';
import type { TextKey } from '../../lib/i18n.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import {
  useAddSavedReplyMutation,
  useDeleteSavedReplyMutation,
  useEditSavedReplyMutation,
  useSavedRepliesQuery,
} from './api.ts';
import { InboxTabs } from './inbox-tabs.tsx';

const LABELS: Record<ReplyPlaceholder, TextKey> = {
  name: 'stay.guestName',
  property: 'picker.label',
  checkIn: 'stay.checkIn',
  checkOut: 'stay.checkOut',
  address: 'fact.address',
  wifiName: 'fact.wifiName',
  wifiPassword: 'fact.wifiPassword',
  parking: 'fact.parking',
  doorCode: 'fact.doorCode',
};

function ReplyDialog({ reply, onClose }: { reply?: SavedReply; onClose: () => void }) {
  const { t } = useTranslation();
  const [add] = useAddSavedReplyMutation();
  const [edit] = useEditSavedReplyMutation();
  const form = useEditForm({
    stored: reply,
    mayAddAgain: true,
    toValues: (stored) => ({ title: stored?.title ?? '', text: stored?.text ?? '' }),
    reread: ({ _id }) =>
      picked(send('GET /api/saved-replies', {}), (all) => all.find((it) => it._id === _id)),
  });

  const submit = form.handleSave(async ({ values: body, current }) => {
    const unknown = unknownInReply(body.text);
    if (unknown !== undefined) return t('template.unknownPlaceholder', { name: unknown });
    const { error } = await (current ? edit({ params: { id: current._id }, body }) : add({ body }));
    if (error) return error;
    onClose();
  });

  return (
    <Dialog wide title={reply?.title ?? t('replies.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label={t('extras.name')}
          maxLength={LIMITS.name}
          {...form.field('title', required)}
        />
        <TextArea
          label={t('replies.text')}
          hint={t('replies.text.hint')}
          rows={6}
          maxLength={LIMITS.answer}
          {...form.field('text', required)}
        />
        <PlaceholderButtons
          placeholders={REPLY_PLACEHOLDERS.map((name) => [name, t(LABELS[name])])}
          onChange={(text) => form.setValue('text', text)}
        />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export default function SavedRepliesPage() {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<{ reply?: SavedReply }>();
  const [remove] = useDeleteSavedReplyMutation();
  const askToDelete = ({ _id: id, title: name }: SavedReply) =>
    confirmInToast(t('common.deleteQuestion', { name }), t('common.delete'), () =>
      report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );

  return (
    <Page title={t('nav.inbox')}>
      <InboxTabs />
      <Button
        variant="primary"
        icon={Plus}
        className="justify-self-start"
        onClick={() => setEditing({})}
      >
        {t('replies.add')}
      </Button>
      <Loaded query={useSavedRepliesQuery({})} failed="errors.SERVER_ERROR">
        {(replies) =>
          replies.length === 0 ? (
            <Empty icon={MessageSquareText} text={t('replies.empty')} />
          ) : (
            <Rows>
              {replies.map((reply) => (
                <Row
                  key={reply._id}
                  title={reply.title}
                  detail={<span className="line-clamp-2">{reply.text}</span>}
                  actions={
                    reply.isMine && (
                      <>
                        <IconButton
                          icon={Pencil}
                          label={t('common.edit')}
                          onClick={() => setEditing({ reply })}
                        />
                        <IconButton
                          icon={Trash2}
                          label={t('common.delete')}
                          onClick={() => askToDelete(reply)}
                        />
                      </>
                    )
                  }
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {editing && <ReplyDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
