import type { Task } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useTellGuestMutation } from '../lib/cleaning.ts';
import { report } from '../lib/report.ts';
import { Button } from './button.tsx';
import { TextArea } from './field.tsx';

/** The offer to tell the guest, in their language. */
export function TellGuest({ task: { _id: id, news } }: { task: Task }) {
  const { t } = useTranslation();
  const [message, setMessage] = useState(news ?? '');
  const [tell, { isLoading }] = useTellGuestMutation();
  const submit = (text: string | null) =>
    report(
      tell({ params: { id }, body: { message: text } }),
      text ? 'tasks.told' : 'common.saved',
      'errors.SERVER_ERROR',
    );

  return (
    <div className="mt-2 grid grid-cols-1 gap-2 rounded-xl bg-glow p-3">
      <TextArea
        label={t('tasks.tellQuestion')}
        rows={4}
        maxLength={LIMITS.answer}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          icon={SendHorizontal}
          disabled={isLoading || !message.trim()}
          onClick={() => submit(message)}
        >
          {t('tasks.tell')}
        </Button>
        <Button variant="quiet" disabled={isLoading} onClick={() => submit(null)}>
          {t('tasks.noNeed')}
        </Button>
      </div>
    </div>
  );
}
