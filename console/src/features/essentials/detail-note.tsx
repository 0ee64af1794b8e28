import type { DetailName } from '@porchlight/shared/rules/details';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../components/field.tsx';
import { VisibilitySelect } from '../../components/visibility-select.tsx';
import { useDetailTexts } from '../../lib/detail-names.ts';
import type { CheckedForm } from '../../lib/use-checked-form.ts';
import type { TypedDetails } from './detail-values.ts';

export interface DetailProps {
  form: CheckedForm<TypedDetails>;
  /** Left out where many homes are set at once. Then the server chooses who sees each note. */
  propertyId?: string;
}

export const writtenNote = (propertyId: string, question: string, answer: string) => ({
  propertyIds: [propertyId],
  question,
  answer,
});

/** Only a detail that is set can have one. */
export function DetailNote({ form, propertyId, name }: DetailProps & { name: DetailName }) {
  const { t } = useTranslation();
  const subject = useDetailTexts()[`${name}.name`];
  const [isAdded, setAdded] = useState(false);
  const { value, note, visibility, unlocked } = form.watch(name);
  const [first] = useState(note);
  if (!value) return null;
  if (!note && !isAdded) {
    return (
      <button
        type="button"
        className="link justify-self-start py-1 text-xs"
        aria-label={`${t('amenities.addNote')}: ${subject}`}
        onClick={() => setAdded(true)}
      >
        {t('amenities.addNote')}
      </button>
    );
  }
  return (
    <div className="grid grid-cols-1 justify-items-start gap-1.5 pb-1 *:first:w-full">
      <Field
        label={t('amenities.note', { subject })}
        maxLength={LIMITS.note}
        autoComplete="off"
        autoFocus={isAdded}
        onFocus={() => setAdded(true)}
        {...form.field(`${name}.note`)}
      />
      {propertyId && (
        <VisibilitySelect
          subject={subject}
          written={writtenNote(propertyId, subject, note)}
          value={{ visibility, unlocked }}
          isSettled={visibility !== 'stay' && note === first}
          onChange={(audience) => {
            form.setValue(`${name}.visibility`, audience.visibility);
            form.setValue(`${name}.unlocked`, audience.unlocked);
          }}
        />
      )}
    </div>
  );
}
