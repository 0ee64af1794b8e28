import type { Task } from '@porchlight/shared/contract';
import { Check, MessageCircle, Pencil, Undo2, UserRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useEditTaskMutation } from '../lib/cleaning.ts';
import { useFormat } from '../lib/format.ts';
import { useOverlay } from '../lib/overlay.ts';
import { report } from '../lib/report.ts';
import { usePrivateImage } from '../lib/use-private-image.ts';
import { Badge } from './badge.tsx';
import { Button, IconButton } from './button.tsx';
import { Badges, joined, Row } from './rows.tsx';
import { TaskDialog } from './task-dialog.tsx';
import { TellGuest } from './tell-guest.tsx';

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
      {task.news && !isInThread && <TellGuest task={task} />}
      {isEditing && <TaskDialog task={task} onClose={() => setEditing(false)} />}
    </Row>
  );
}
