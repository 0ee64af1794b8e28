import type { Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { DEFAULT_VISIBILITY, narrowest } from '@porchlight/shared/rules/visibility';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Collapsible } from '../../components/collapsible.tsx';
import { Field, TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { VisibilityChoice } from '../../components/visibility-choice.tsx';
import { type Audience, useSettleVisibility } from '../../lib/audience.ts';
import { explain } from '../../lib/explain.ts';
import { linesOf } from '../../lib/lines.ts';
import { mergeFields } from '../../lib/merge-fields.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { FaqPhotos } from './faq-photos.tsx';
import { type Editing, keepEditing } from './kept-draft.ts';
import type { Draft, Edited } from './merge-edit.ts';
import { Placeholders } from './placeholders.tsx';
import type { SaveFaq } from './save-merged.ts';
import { SharedHomes } from './shared-homes.tsx';
import { completeTranslations, TranslationList } from './translation-list.tsx';

interface Props extends Editing {
  /** Under which the draft is kept. */
  list: string;
  propertyId: string;
  /** For a shared FAQ: the properties that may have it. */
  homes?: Property[];
  save: SaveFaq;
  onSaved: () => void;
  onCancel: () => void;
}

function Conflict({ theirs }: { theirs: Edited | null }) {
  const { t } = useTranslation();
  return (
    <Notice tone="bad">
      <p>{t(theirs ? 'faqs.clashChanged' : 'faqs.clashDeleted')}</p>
      {theirs && (
        <blockquote className="whitespace-pre-wrap border-l-2 border-bad pl-3">
          <strong className="block">{theirs.question}</strong>
          {theirs.answer}
          <em className="block">{t(`visibility.${theirs.visibility}`)}</em>
        </blockquote>
      )}
    </Notice>
  );
}

export function FaqEditor({
  list,
  propertyId,
  homes,
  faq,
  draft: start = faq,
  save,
  onSaved,
  onCancel,
}: Props) {
  const { t } = useTranslation();
  const [base, setBase] = useState(faq);
  const [conflict, setConflict] = useState<Edited | null>();
  const [translations, setTranslations] = useState(start?.translations ?? {});
  const [photoIds, setPhotoIds] = useState(start?.photoIds ?? []);
  const [ticked, setTicked] = useState(start?.propertyIds ?? homes?.map(({ _id }) => _id));
  const [groupIds, setGroupIds] = useState(start?.groupIds ?? (homes && []));
  const propertyIds = ticked ?? [propertyId];
  const [unconfirmed, setUnconfirmed] = useState<Draft>();
  const [isUploading, setUploading] = useState(false);
  const form = useCheckedForm({
    phrasings: start?.phrasings.join('\n') ?? '',
    question: start?.question ?? '',
    answer: start?.answer ?? '',
    visibility: start?.visibility ?? DEFAULT_VISIBILITY,
  });
  const { question, answer, visibility, phrasings } = form.watch();
  const [unlocked, setUnlocked] = useState<string[]>();
  const audience = { visibility, unlocked };
  const written = { propertyIds, question, answer: answer.slice(0, LIMITS.answer), translations };
  const settle = useSettleVisibility();
  function choose(chosen: Audience): void {
    form.setValue('visibility', chosen.visibility);
    setUnlocked(chosen.unlocked);
  }
  useEffect(() => {
    const draft = {
      question,
      answer,
      visibility,
      translations,
      photoIds,
      phrasings: linesOf(phrasings),
      propertyIds: ticked,
      groupIds,
    };
    keepEditing(list, question || answer ? { faq: base, draft } : undefined);
  }, [
    list,
    ticked,
    groupIds,
    photoIds,
    base,
    question,
    answer,
    visibility,
    translations,
    phrasings,
  ]);
  const { setFocus } = form;
  useEffect(() => setFocus('question'), [setFocus]);

  /** What only they changed comes into the form, so a second save replaces no more than it must. */
  function takeOn(merged: Draft, theirs: Draft): void {
    form.setValue('question', merged.question);
    form.setValue('answer', merged.answer);
    form.setValue('phrasings', merged.phrasings.join('\n'));
    // Neither side's restriction is undone by a radio button that was merely left as it was.
    form.setValue('visibility', narrowest([visibility, theirs.visibility]));
    // A translation that either side removed is there as undefined.
    setTranslations(Object.fromEntries(Object.entries(merged.translations).filter(([, it]) => it)));
    setPhotoIds(merged.photoIds);
    setTicked(merged.propertyIds);
    setGroupIds(merged.groupIds);
  }

  const submit = form.handleSubmit(async () => {
    const complete = completeTranslations(translations);
    if (!question.trim() || !answer.trim() || !complete)
      return form.setError('root', { message: t('faqs.required') });
    const settled = await settle(written, audience);
    if (!settled) return form.setError('root', { message: t('faqs.saveFailed') });
    const draft = {
      question: question.trim(),
      answer: answer.trim(),
      visibility: settled,
      phrasings: linesOf(phrasings),
      translations: complete,
      photoIds,
      propertyIds: ticked,
      groupIds,
    };
    const { error, theirs } = await save(base, draft, unconfirmed);
    if (error) setUnconfirmed(draft);
    setConflict(theirs);
    if (theirs) takeOn(mergeFields<Draft>(base ?? theirs, draft, theirs).merged, theirs);
    // Having seen their version, a second save replaces it knowingly.
    if (theirs !== undefined) return setBase(theirs ?? undefined);
    if (error) return form.setError('root', { message: explain(error, 'faqs.saveFailed') });
    toast.success(t(settled === visibility ? 'faqs.saved' : 'faqs.savedForStay'));
    onSaved();
  });

  return (
    <li className="card border-accent p-4 sm:p-5">
      <Form onSubmit={submit}>
        <h2 className="font-semibold">{t(faq ? 'faqs.edit' : 'faqs.new')}</h2>
        <Notice>{faq?.shared && t('shared.editHint')}</Notice>
        <Field label={t('faqs.question')} maxLength={LIMITS.question} {...form.field('question')} />
        <TextArea
          label={t('faqs.answer')}
          hint={t('faqs.answer.hint')}
          {...form.field(
            'answer',
            (text) =>
              text.length <= LIMITS.answer || t('validation.tooLong', { max: LIMITS.answer }),
          )}
        />
        <FaqPhotos
          propertyId={propertyId}
          ids={photoIds}
          setIds={setPhotoIds}
          onBusy={setUploading}
        />
        <VisibilityChoice
          written={written}
          value={audience}
          onChange={choose}
          onReword={(text) => form.setValue('answer', text)}
        />
        <Placeholders
          onInsert={(placeholder) =>
            form.setValue('answer', `${answer.trimEnd()} ${placeholder}`.trim())
          }
        />
        <Collapsible
          lazy
          title={t('faqs.wordings')}
          isOpen={Boolean(form.formState.errors.phrasings)}
        >
          <TextArea
            label={t('faqs.phrasings')}
            hint={t('tour.onePerLine')}
            rows={2}
            {...form.field(
              'phrasings',
              (text) =>
                linesOf(text).length <= LIMITS.phrasings ||
                t('faqs.tooManyPhrasings', { max: LIMITS.phrasings }),
            )}
          />
          <TranslationList
            original={{ propertyId, question, answer, visibility }}
            value={translations}
            onChange={setTranslations}
          />
        </Collapsible>

        {homes && (
          <SharedHomes
            faqId={base?._id}
            homes={homes}
            selected={propertyIds}
            groupIds={groupIds}
            onChange={(homeIds, ids) => {
              setTicked(homeIds);
              setGroupIds(ids);
            }}
          />
        )}
        {conflict !== undefined && <Conflict theirs={conflict} />}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting || isUploading} onCancel={onCancel} />
      </Form>
    </li>
  );
}
