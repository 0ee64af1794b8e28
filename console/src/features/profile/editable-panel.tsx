import { Pencil } from 'lucide-react';
import type { ReactNode, SubmitEventHandler } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';

/** One panel's share of the page's state. Only one is open at a time. */
export interface Turn {
  title: string;
  isOpen: boolean;
  wasSaved: boolean;
  open(): void;
  close(wasSaved?: boolean): void;
}

interface Props {
  turn: Turn;
  /** It belongs to the panel's owner, so what was typed is still there when the panel opens again. */
  form: { formState: { isSubmitting: boolean; errors: { root?: { message?: string } } } };
  isEdited: boolean;
  onSubmit: SubmitEventHandler;
  onCancel: () => void;
  view: ReactNode;
  children: ReactNode;
}

export function EditablePanel({ turn, form, isEdited, onSubmit, onCancel, view, children }: Props) {
  const { t } = useTranslation();
  const { isSubmitting, errors } = form.formState;
  const action = !turn.isOpen && (
    <div className="flex items-center gap-2">
      {isEdited && <Badge tone="accent">{t('common.unsaved')}</Badge>}
      <Button icon={Pencil} onClick={turn.open}>
        {t('common.edit')}
      </Button>
    </div>
  );

  function cancel(): void {
    onCancel();
    turn.close();
  }

  return (
    <Panel title={turn.title} action={action}>
      <Notice tone="good">{turn.wasSaved && t('profile.saved')}</Notice>
      {turn.isOpen ? (
        <Form onSubmit={onSubmit}>
          {children}
          <Notice tone="bad">{errors.root?.message}</Notice>
          <FormActions busy={isSubmitting} onCancel={cancel} />
        </Form>
      ) : (
        view
      )}
    </Panel>
  );
}
