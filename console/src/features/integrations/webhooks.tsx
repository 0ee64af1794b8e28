import type { Webhook } from '@porchlight/shared/contract';
import { WEBHOOK_TOPICS } from '@porchlight/shared/rules/scopes';
import { Copy, History, Pencil, Plus, Trash2, WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, IconButton } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/page.tsx';
import { Badges, Row, Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { ManyToggles } from '../../components/toggles.tsx';
import { copyText } from '../../lib/copy.ts';
import { explain } from '../../lib/explain.ts';
import { validLink } from '../../lib/field-rules.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import {
  useAddWebhookMutation,
  useDeleteWebhookMutation,
  useEditWebhookMutation,
  useWebhooksQuery,
} from './api.ts';
import { DeliveriesDialog } from './deliveries-dialog.tsx';

const POLLING = { pollingInterval: 5000, skipPollingIfUnfocused: true };

function WebhookDialog({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }) {
  const { t } = useTranslation();
  const [add] = useAddWebhookMutation();
  const [edit] = useEditWebhookMutation();
  const form = useCheckedForm({ url: webhook?.url ?? '', topics: webhook?.topics ?? [] });
  const fail = (message: string) => form.setError('root', { message });

  const submit = form.handleSubmit(async (body) => {
    if (body.topics.length === 0) return fail(t('webhooks.needsTopic'));
    const { error } = await (webhook ? edit({ params: { id: webhook._id }, body }) : add({ body }));
    if (error) return fail(explain(error, 'errors.SERVER_ERROR'));
    onClose();
  });

  return (
    <Dialog title={t(webhook ? 'alerts.webhook' : 'webhooks.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          type="url"
          label={t('alerts.webhook.url')}
          hint={webhook && t('alerts.webhook.newSecret')}
          placeholder="https://"
          {...form.field('url', validLink)}
        />
        <ManyToggles
          label={t('webhooks.topics')}
          options={WEBHOOK_TOPICS.map((topic) => [topic, t(`webhooks.topic.${topic}`)])}
          values={form.watch('topics')}
          onChange={(topics) => form.setValue('topics', topics)}
        />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function Webhooks() {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<{ webhook?: Webhook }>();
  const query = useWebhooksQuery({}, POLLING);
  const [loggedId, setLoggedId] = useState<string>();
  const logged = query.data?.find(({ _id }) => _id === loggedId);
  const [remove] = useDeleteWebhookMutation();
  const askToDelete = ({ _id: id, url }: Webhook) =>
    confirmInToast(
      t('common.deleteQuestion', { name: new URL(url).host }),
      t('common.delete'),
      () => report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );

  return (
    <Section
      title={t('webhooks.title')}
      action={
        <Button icon={Plus} onClick={() => setEditing({})}>
          {t('webhooks.add')}
        </Button>
      }
    >
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(webhooks) =>
          webhooks.length === 0 ? (
            <Empty icon={WebhookIcon} text={t('webhooks.empty')} />
          ) : (
            <Rows>
              {webhooks.map((webhook) => (
                <Row
                  key={webhook._id}
                  title={<span className="wrap-anywhere line-clamp-2">{webhook.url}</span>}
                  actions={
                    <>
                      <Button icon={History} onClick={() => setLoggedId(webhook._id)}>
                        {t('webhooks.deliveries')}
                      </Button>
                      <IconButton
                        icon={Copy}
                        label={t('alerts.webhook.secret')}
                        onClick={() => copyText(webhook.secret)}
                      />
                      <IconButton
                        icon={Pencil}
                        label={t('common.edit')}
                        onClick={() => setEditing({ webhook })}
                      />
                      <IconButton
                        icon={Trash2}
                        label={t('common.delete')}
                        onClick={() => askToDelete(webhook)}
                      />
                    </>
                  }
                >
                  <Badges>
                    {webhook.topics.map((topic) => (
                      <Badge key={topic}>{t(`webhooks.topic.${topic}`)}</Badge>
                    ))}
                  </Badges>
                  {webhook.problem && (
                    <p className="wrap-anywhere mt-1 text-sm font-medium text-bad">
                      {t('webhooks.failing', { problem: webhook.problem })}
                    </p>
                  )}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {editing && <WebhookDialog {...editing} onClose={() => setEditing(undefined)} />}
      {logged && <DeliveriesDialog webhook={logged} onClose={() => setLoggedId(undefined)} />}
    </Section>
  );
}
