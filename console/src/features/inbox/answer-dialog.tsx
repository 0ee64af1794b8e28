import { LIMITS } from '@porchlight/shared/rules/limits';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Field, TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { VisibilityChoice } from '../../components/visibility-choice.tsx';
import { send } from '../../lib/api.ts';
import { type Audience, useSettleVisibility } from '../../lib/audience.ts';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { linesOf } from '../../lib/lines.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useAnswerQuestionsMutation } from './api.ts';
import { wordingsOf } from './wordings.ts';

export interface AnswerTarget {
  questions: { _id: string; text: string }[];
  propertyIds: string[];
  /** A reply that the guest has been sent already. */
  answer?: string;
}

export function AnswerDialog({
  questions,
  onClose,
  ...target
}: AnswerTarget & { onClose: () => void }) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  const [save] = useAnswerQuestionsMutation();
  const [propertyIds, setPropertyIds] = useState(target.propertyIds);
  const [groupIds, setGroupIds] = useState<string[]>([]);
  const [typical = '', ...others] = wordingsOf(questions);
  const form = useCheckedForm({
    question: typical,
    answer: target.answer ?? '',
    phrasings: others.join('\n'),
    tellGuests: target.answer === undefined,
  });
  const { question, answer } = form.watch();
  const [audience, setAudience] = useState<Audience>({ visibility: DEFAULT_VISIBILITY });
  const written = { propertyIds, question, answer };
  const settle = useSettleVisibility();

  const [wasWarned, setWarned] = useState(target.answer !== undefined);

  async function isSettledElsewhere(): Promise<boolean> {
    const queue = await send('GET /api/learning', {});
    const open = 'data' in queue && queue.data.flatMap((group) => group.questions);
    return open && !open.some(({ _id }) => questions.some((it) => it._id === _id));
  }

  const submit = form.handleSubmit(async (values) => {
    if (propertyIds.length === 0)
      return form.setError('root', { message: t('tour.needsProperty') });
    if (!wasWarned && (await isSettledElsewhere())) {
      setWarned(true);
      return form.setError('root', { message: t('learning.settledElsewhere') });
    }
    const visibility = await settle(written, audience);
    if (!visibility) return form.setError('root', { message: t('faqs.saveFailed') });
    const questionIds = questions.map(({ _id }) => _id);
    const phrasings = linesOf(values.phrasings);
    const { data, error } = await save({
      body: { ...values, phrasings, visibility, propertyIds, groupIds, questionIds },
    });
    if (!data) return form.setError('root', { message: explain(error, 'faqs.saveFailed') });
    toast.success(data.told > 0 ? t('learning.told', { count: data.told }) : t('faqs.saved'));
    onClose();
  });

  return (
    <Dialog wide title={t('inbox.saveAsFaq')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label={t('faqs.question')}
          hint={t('learning.question.hint')}
          maxLength={LIMITS.question}
          {...form.field('question', required)}
        />
        <TextArea
          label={t('faqs.answer')}
          maxLength={LIMITS.answer}
          {...form.field('answer', required)}
        />
        {others.length > 0 && (
          <TextArea
            label={t('faqs.phrasings')}
            hint={t('tour.onePerLine')}
            rows={2}
            {...form.field('phrasings')}
          />
        )}
        <VisibilityChoice
          written={written}
          value={audience}
          onChange={setAudience}
          onReword={(text) => form.setValue('answer', text)}
        />
        {properties.length > 1 && (
          <PropertyChecklist
            properties={properties}
            selected={propertyIds}
            groupIds={groupIds}
            onChange={(homeIds, ids) => {
              setPropertyIds(homeIds);
              setGroupIds(ids);
            }}
          />
        )}
        {target.answer === undefined && (
          <Choice label={t('learning.tellGuests')} {...form.field('tellGuests')} />
        )}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
