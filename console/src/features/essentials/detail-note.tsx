import { type DetailName, takesNote } from '@porchlight/shared/rules/details';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { MessageSquarePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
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

/** A detail with its note, which only one that is set can have. `children` places the button that adds it. */
export function WithNote({
  form,
  propertyId,
  name,
  children,
}: DetailProps & { name: DetailName; children: (addButton: ReactNode) => ReactNode }) {
  const { t } = useTranslation();
  const subject = useDetailTexts()[`${name}.name`];
  const [isAdded, setAdded] = useState(false);
  const { value, note, visibility, unlocked } = form.watch(name);
  const [first] = useState(note);
  const isShown = Boolean(value && (note || isAdded));
  // It keeps its room, so that no row moves under the finger of a host who ticks one after another.
  const addButton = (
    <span className={value && !isShown && takesNote(name) ? undefined : 'invisible'}>
      <IconButton
        icon={MessageSquarePlus}
        label={`${t('amenities.addNote')}: ${subject}`}
        onClick={() => setAdded(true)}
      />
    </span>
  );
  return (
    <>
      {children(addButton)}
      {isShown && (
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
      )}
    </>
  );
}
