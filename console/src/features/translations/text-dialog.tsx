import type { TranslatedText } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain, hasCode } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { isSameValue } from '../../lib/merge-fields.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useCorrectTranslationMutation } from './api.ts';

interface Props {
  text: TranslatedText;
  language: Language;
  /** The list as it was last read, in which the text may have another translation by now. */
  current: TranslatedText[];
  onClose: () => void;
}

export function TextDialog({ text, language, current, onClose }: Props) {
  const { t } = useTranslation();
  const form = useCheckedForm({ parts: text.parts.map((_, at) => text.translation?.[at] ?? '') });
  const [correct, { error, isLoading }] = useCorrectTranslationMutation();
  const isSame = (other: TranslatedText) =>
    isSameValue([other.parts, other.properties[0]], [text.parts, text.properties[0]]);
  const now = current.find(({ _id }) => _id === text._id) ?? current.find(isSame) ?? text;
  // A machine's translation that came meanwhile is simply replaced. A colleague's is shown first.
  const theirs = now._id !== text._id && now.state === 'host' ? now.translation : null;
  const isStale = hasCode(error, 'STALE_VERSION');

  async function save(parts: string[] | null): Promise<void> {
    const { data } = await correct({ params: { id: now._id }, body: { language, parts } });
    if (!data) return;
    toast.success(t(parts ? 'common.saved' : 'common.deleted'));
    onClose();
  }

  return (
    <Dialog
      wide
      title={t('translations.into', { language: LANGUAGE_NAMES[language] })}
      description={t('translations.correctHint')}
      onClose={onClose}
    >
      <Form onSubmit={form.handleSubmit(({ parts }) => save(parts))}>
        {text.parts.map((part, at) => (
          <TextArea
            key={at}
            label={part}
            lang={language}
            rows={Math.min(2 + Math.floor(part.length / 80), 10)}
            maxLength={text.kind === 'faq' && at === 0 ? LIMITS.question : LIMITS.answer}
            {...form.field(`parts.${at}`, required)}
            theirs={theirs?.[at]}
          />
        ))}
        <Notice tone="bad">
          {error &&
            (isStale
              ? t(theirs ? 'clash.form' : 'translations.changed')
              : explain(error, 'errors.SERVER_ERROR'))}
        </Notice>
        {(text.state === 'host' || text.hasStaleCorrection) && (
          <Button variant="quiet" className="justify-self-start" onClick={() => save(null)}>
            {t('translations.drop')}
          </Button>
        )}
        <FormActions busy={isLoading} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
