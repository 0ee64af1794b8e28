import { t } from 'i18next';
import { useState } from 'react';
import { offerUndo } from '../../lib/report.ts';
import { keepEditing, keptEditing } from './kept-draft.ts';
import { saysTheSame } from './merge-edit.ts';

/** The one editor of a list. Its draft is there again after a reload, and after an undone Cancel. */
export function useEditing(list: string) {
  const [editing, setEditing] = useState(() => keptEditing(list));

  function close(): void {
    keepEditing(list, undefined);
    setEditing(undefined);
  }

  function cancel(): void {
    const { faq, draft } = keptEditing(list) ?? {};
    close();
    if (!draft || (faq && saysTheSame(faq, draft))) return;
    offerUndo(t('faqs.discarded'), () => {
      // The draft of an editor that has been opened since comes first.
      if (keptEditing(list)) return;
      keepEditing(list, { faq, draft });
      setEditing({ faq, draft });
    });
  }

  return {
    setEditing,
    editor: editing && { ...editing, list, onSaved: close, onCancel: cancel },
  };
}
