import type { Notice as DatedNotice, Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { VisibilityChoice } from '../../components/visibility-choice.tsx';
import { type Audience, useSettleVisibility } from '../../lib/audience.ts';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { isoDate, useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useDeleteNoticeMutation, useNoticesQuery, usePostNoticeMutation } from './api.ts';

function NoticeDialog({ property, onClose }: { property: Property; onClose: () => void }) {
  const { t } = useTranslation();
  const zone = property.timeZone ?? 'UTC';
  const form = useCheckedForm({ text: '', from: isoDate(0, zone), until: isoDate(7, zone) });
  const [audience, setAudience] = useState<Audience>({ visibility: DEFAULT_VISIBILITY });
  const written = { propertyIds: [property._id], question: '', answer: form.watch('text') };
  const settle = useSettleVisibility();
  const [post, { error }] = usePostNoticeMutation();
  const submit = form.handleSubmit(async (values) => {
    // If the check fails, none is sent, and the server takes the safe one.
    const visibility = await settle(written, audience);
    const { data } = await post({ body: { ...values, visibility, propertyId: property._id } });
    if (data) onClose();
  });

  return (
    <Dialog wide title={t('notices.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label={t('notices.text')}
          placeholder={t('notices.example')}
          maxLength={LIMITS.question}
          {...form.field('text', required)}
        />
        <div className="grid grid-cols-2 gap-4">
          <Field type="date" label={t('notices.from')} {...form.field('from', required)} />
          <Field
            type="date"
            label={t('notices.until')}
            {...form.field('until', (until, { from }) => until >= from || t('notices.endsEarly'))}
          />
        </div>
        <VisibilityChoice
          written={written}
          value={audience}
          onChange={setAudience}
          onReword={(text) => form.setValue('text', text)}
        />
        <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function Notices({ property }: { property: Property }) {
  const { t } = useTranslation();
  const format = useFormat();
  const notices = useNoticesQuery({ params: { propertyId: property._id } }).currentData;
  const [remove] = useDeleteNoticeMutation();
  const [post] = usePostNoticeMutation();
  const [isAdding, setAdding] = useState(false);

  function takeDown({ _id: id, ...notice }: DatedNotice): void {
    const body = { ...notice, propertyId: property._id };
    const undo = () => report(post({ body }), 'history.restored', 'errors.SERVER_ERROR');
    report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR', undo);
  }

  const action = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t('notices.add')}
    </Button>
  );

  return (
    <Panel title={t('notices.title')} action={action}>
      {notices?.length === 0 && <p className="text-sm text-soft">{t('notices.empty')}</p>}
      {notices?.map(({ _id, text, from, until, visibility }) => (
        <div key={_id} className="flex items-center gap-2 rounded-xl bg-glow py-2 pr-1 pl-3.5">
          <p className="min-w-0 flex-1">
            {text}
            <span className="block text-sm text-soft">
              {format.days(from, until)} · {t(`visibility.${visibility}`)}
            </span>
          </p>
          <IconButton
            icon={Trash2}
            label={t('common.delete')}
            onClick={() => takeDown({ _id, text, from, until, visibility })}
          />
        </div>
      ))}
      {isAdding && <NoticeDialog property={property} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
