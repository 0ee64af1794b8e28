import { fillPlaceholders } from '@porchlight/shared/rules/placeholders';
import { Lock, MessageSquareText, Pencil, PencilLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { matches } from '../../lib/search.ts';
import { type OpenThread, useSavedRepliesQuery } from './api.ts';
import { NoteDialog } from './notes.tsx';

function SavedReplies({
  thread,
  onPick,
  onClose,
}: {
  thread: OpenThread;
  onPick: (text: string) => void;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');

  function pick(text: string): void {
    onPick(text);
    onClose();
  }

  return (
    <Dialog title={t('replies.title')} onClose={onClose}>
      <Loaded query={useSavedRepliesQuery({})} failed="errors.SERVER_ERROR">
        {(replies) => (
          <>
            {replies.length === 0 && <p className="text-soft">{t('replies.empty')}</p>}
            {replies.length > 5 && (
              <SearchBox label={t('replies.search')} value={search} onChange={setSearch} />
            )}
            <ul className="grid max-h-96 grid-cols-1 gap-1.5 overflow-y-auto empty:hidden">
              {replies
                .filter(({ title, text }) => matches(search, title, text))
                .map(({ _id, title, text }) => {
                  const filled = fillPlaceholders(text, thread.placeholders);
                  return (
                    <li key={_id}>
                      <button
                        type="button"
                        className="w-full rounded-xl border border-line p-3 text-left -outline-offset-2 hover:bg-well"
                        onClick={() => pick(filled)}
                      >
                        <span className="block font-semibold">{title}</span>
                        <span className="line-clamp-2 text-sm text-soft">{filled}</span>
                      </button>
                    </li>
                  );
                })}
            </ul>
          </>
        )}
      </Loaded>
      <ButtonLink to={paths.savedReplies} icon={Pencil}>
        {t('replies.manage')}
      </ButtonLink>
    </Dialog>
  );
}

/** Above the reply box: saved replies, a private note, and who else is replying. */
export function ReplyTools({
  thread,
  onInsert,
}: {
  thread: OpenThread;
  onInsert: (text: string) => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const [dialog, setDialog] = useState<'replies' | 'note'>();
  const close = () => setDialog(undefined);
  const names = thread.typing.map(({ name }) => name);

  return (
    // React hands a dialog's events to whatever draws it, here the reply's form.
    <div
      className="flex flex-wrap items-center gap-x-4 text-sm"
      onSubmit={(event) => event.stopPropagation()}
    >
      <button
        type="button"
        className="flex min-h-8 items-center gap-1.5 font-medium text-soft hover:text-ink"
        onClick={() => setDialog('replies')}
      >
        <MessageSquareText />
        {t('replies.title')}
      </button>
      <button
        type="button"
        className="flex min-h-8 items-center gap-1.5 font-medium text-soft hover:text-ink"
        onClick={() => setDialog('note')}
      >
        <Lock />
        {t('notes.add')}
      </button>
      <p role="status" className="flex items-center gap-1.5 font-semibold text-ember empty:hidden">
        {names.length > 0 && (
          <>
            <PencilLine className="motion-safe:animate-pulse" />
            {t('inbox.typing', { count: names.length, names: format.list(names) })}
          </>
        )}
      </p>
      {dialog === 'replies' && <SavedReplies thread={thread} onPick={onInsert} onClose={close} />}
      {dialog === 'note' && <NoteDialog threadId={thread._id} onClose={close} />}
    </div>
  );
}
