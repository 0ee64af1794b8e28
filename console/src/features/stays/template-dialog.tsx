import type { Property, Template } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { TEMPLATE_PLACEHOLDERS, unknownPlaceholder } from '@porchlight/shared/rules/templates';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { ConfirmDialog, Dialog } from '../../components/dialog.tsx';
import { Choice, Field, Select, TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PlaceholderButtons } from '../../components/placeholder-buttons.tsx';
import { HomesField } from '../../components/property-checklist.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { send } from '../../lib/api.ts';
import { required, validCount } from '../../lib/field-rules.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { report } from '../../lib/report.ts';
import { type EditForm, picked, useEditForm } from '../../lib/use-edit-form.ts';
import {
  useAddTemplateMutation,
  useDeleteTemplateMutation,
  useEditTemplateMutation,
} from './api.ts';
import { templateName } from './template-name.ts';
import { ownTexts, SIDES, type TemplateValues, toInput, toValues } from './template-values.ts';

interface TextsProps {
  form: EditForm<Template, TemplateValues>;
  template: Template | undefined;
}

function Texts({ form, template }: TextsProps) {
  const { t } = useTranslation();
  const [language, setLanguage] = useState<Language>(useLanguage());

  const texts = form.watch('texts');
  const own = ownTexts(texts, template).map(([code]) => code);

  return (
    <div className="grid grid-cols-1 gap-3">
      <Toggles
        label={t('common.language')}
        options={LANGUAGES.map((code) => [
          code,
          `${code.toUpperCase()}${own.includes(code) ? ' ✎' : ''}`,
        ])}
        value={language}
        onChange={setLanguage}
      />
      <TextArea
        key={language}
        rows={9}
        lang={language}
        maxLength={LIMITS.answer}
        label={t('template.text', { language: LANGUAGE_NAMES[language] })}
        hint={t(template?.ready ? 'template.text.readyHint' : 'template.text.ownHint')}
        {...form.field(`texts.${language}`)}
      />
      <PlaceholderButtons
        placeholders={TEMPLATE_PLACEHOLDERS.map((name) => [
          name,
          t(`template.placeholder.${name}`),
        ])}
        onChange={(text) => form.setValue(`texts.${language}`, text)}
      />
      <p className="text-sm text-soft">{t('template.noSecrets')}</p>
    </div>
  );
}

interface Props {
  template?: Template;
  properties: Property[];
  onClose: () => void;
}

export function TemplateDialog({ template, properties, onClose }: Props) {
  const { t } = useTranslation();
  const [add] = useAddTemplateMutation();
  const [edit] = useEditTemplateMutation();
  const [remove] = useDeleteTemplateMutation();
  const [isRemoving, setRemoving] = useState(false);
  const form = useEditForm({
    stored: template,
    mayAddAgain: true,
    toValues,
    reread: ({ _id }) =>
      picked(send('GET /api/templates', {}), (all) => all.find((it) => it._id === _id)),
  });
  const max =
    form.watch('side') === 'after checkOut' ? LIMITS.daysAfterStay - 1 : LIMITS.templateDays;
  const removal = template?.ready ? 'template.reset' : 'template.delete';

  const submit = form.handleSave(async ({ values, current }) => {
    const body = toInput(values, template);
    const texts = Object.values(body.texts);
    const unknown = texts.map(unknownPlaceholder).find((name) => name !== undefined);
    if (unknown !== undefined) return t('template.unknownPlaceholder', { name: unknown });
    if (!template?.ready && texts.length === 0) return t('template.needsText');
    if (body.propertyIds?.length === 0) return t('tour.needsProperty');
    const { error } = await (current ? edit({ params: { id: current._id }, body }) : add({ body }));
    if (error) return error;
    toast.success(t('common.saved'));
    onClose();
  });

  return (
    <Dialog wide title={template ? templateName(template) : t('template.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        {!template?.ready && (
          <Field
            label={t('extras.name')}
            maxLength={LIMITS.name}
            {...form.field('name', required)}
          />
        )}
        <Choice label={t('template.isOn')} {...form.field('isOn')} />
        <div className="grid grid-cols-[5rem_minmax(0,1fr)] gap-3 sm:grid-cols-[5rem_minmax(0,1fr)_13rem]">
          <Field
            label={t('template.days')}
            inputMode="numeric"
            {...form.field('count', (typed) => validCount(typed.trim(), max))}
          />
          <Select
            label={t('template.side')}
            options={SIDES.map((side) => [side, t(`template.side.${side}`)])}
            {...form.field('side')}
          />
          <div className="max-sm:col-span-2">
            <Field type="time" label={t('template.at')} {...form.field('at', required)} />
          </div>
        </div>
        <Texts form={form} template={template} />
        {(properties.length > 1 || template?.propertyIds) && (
          <Choice label={t('template.everywhere')} {...form.field('isEverywhere')} />
        )}
        {!form.watch('isEverywhere') && <HomesField form={form} properties={properties} />}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          {template && (
            <Button variant="quiet" className="mr-auto" onClick={() => setRemoving(true)}>
              {t(removal)}
            </Button>
          )}
          <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
        </div>
      </Form>
      {template && isRemoving && (
        <ConfirmDialog
          title={t(removal)}
          description={t(`${removal}.warning`)}
          action={t(removal)}
          onConfirm={async () =>
            (await report(
              remove({ params: { id: template._id } }),
              template.ready ? 'common.saved' : 'common.deleted',
              'errors.SERVER_ERROR',
            )) && onClose()
          }
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
