import type { Task } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Check, MessageCircle, Pencil, SendHorizontal, Undo2, UserRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useEditTaskMutation, useTellGuestMutation } from '../lib/cleaning.ts';
import { useFormat } from '../lib/format.ts';
import { useOverlay } from '../lib/overlay.ts';
import { report } from '../lib/report.ts';
import { usePrivateImage } from '../lib/use-private-image.ts';
import { Badge } from './badge.tsx';
import { Button, IconButton } from './button.tsx';
import { TextArea } from './field.tsx';
import { Badges, joined, Row } from './rows.tsx';
import { TaskDialog } from './task-dialog.tsx';

function Photo({ id }: { id: string }) {
  const { t } = useTranslation();
  const source = usePrivateImage('GET /api/tasks/:id/photo', id);
  return (
    <a href={source} target="_blank" rel="noreferrer" className="shrink-0 self-start">
      <img
        src={source}
        alt={t('tasks.photo')}
        className="size-14 rounded-xl bg-well object-cover"
      />
    </a>
  );
}

/** The offer to tell the guest, in their language. */
function TellGuest({ task: { _id: id, news } }: { task: Task }) {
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
        rows={3}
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

export function TaskRow({ task, isInThread }: { task: Task; isInThread?: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const thread = useOverlay('thread');
  const [edit, { isLoading }] = useEditTaskMutation();
  const [isEditing, setEditing] = useState(false);
  const {
    _id: id,
    property,
    text,
    threadId,
    reportedBy,
    cleaner,
    createdAt,
    doneAt,
    doneBy,
  } = task;
  const mark = (isDone: boolean) => edit({ params: { id }, body: { isDone } });
  const reopen = () => report(mark(false), 'common.saved', 'errors.SERVER_ERROR');

  return (
    <Row
      lead={task.hasPhoto && <Photo id={id} />}
      title={<span className="line-clamp-3 wrap-anywhere">{text || t('tasks.erased')}</span>}
      onOpen={() => setEditing(true)}
      detail={joined(
        !isInThread && property.name,
        task.messageId ? t('inbox.guest') : reportedBy,
        format.relative(createdAt),
      )}
      actions={
        !task.news && (
          <>
            {threadId && !isInThread && (
              <IconButton
                icon={MessageCircle}
                label={t('alerts.openThread')}
                onClick={() => thread.open(threadId)}
              />
            )}
            <IconButton icon={Pencil} label={t('common.edit')} onClick={() => setEditing(true)} />
            {doneAt ? (
              <IconButton icon={Undo2} label={t('turnover.reopen')} onClick={reopen} />
            ) : (
              <Button
                icon={Check}
                disabled={isLoading}
                onClick={() => report(mark(true), 'tasks.finished', 'errors.SERVER_ERROR', reopen)}
              >
                {t('common.done')}
              </Button>
            )}
          </>
        )
      }
    >
      <Badges>
        {doneAt ? (
          <Badge tone="good" icon={Check}>
            {t('common.doneBy', { name: doneBy })}
          </Badge>
        ) : (
          cleaner && <Badge icon={UserRound}>{cleaner.name}</Badge>
        )}
      </Badges>
      {task.news && <TellGuest task={task} />}
      {isEditing && <TaskDialog task={task} onClose={() => setEditing(false)} />}
    </Row>
  );
}
