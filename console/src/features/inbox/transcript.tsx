import type { Message, Task } from '@porchlight/shared/contract';
import { BookPlus, Wrench } from 'lucide-react';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { useAddTaskMutation } from '../../lib/cleaning.ts';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { usePrivateImage } from '../../lib/use-private-image.ts';
import { AnswerDialog, type AnswerTarget } from './answer-dialog.tsx';
import type { OpenThread } from './api.ts';
import { MessageTranslation } from './message-translation.tsx';
import { NoteCard } from './notes.tsx';

function OtherWords({ label, words }: { label: string; words: Message['original'] }) {
  if (!words) return null;
  return (
    <details className="text-xs text-soft">
      <summary className="py-1">{label}</summary>
      <p lang={words.language} className="wrap-anywhere whitespace-pre-wrap text-sm">
        {words.content}
      </p>
    </details>
  );
}

function GuestPhoto({ id }: { id: string }) {
  const { t } = useTranslation();
  const source = usePrivateImage('GET /ai/conversation/photos/:id', id);
  return (
    <a href={source} target="_blank" rel="noreferrer">
      <img
        src={source}
        alt={t('inbox.guestPhoto')}
        className="h-56 min-w-40 max-w-full rounded-2xl bg-well object-cover"
      />
    </a>
  );
}

function MakeTask({ messageId, tasks }: { messageId: string; tasks: Task[] }) {
  const { t } = useTranslation();
  const [add, { isLoading }] = useAddTaskMutation();
  const task = tasks.find((it) => it.messageId === messageId);
  if (task)
    return (
      <Badge tone={task.doneAt ? 'good' : 'accent'} icon={Wrench}>
        {t(task.doneAt ? 'tasks.finished' : 'tasks.open')}
      </Badge>
    );
  return (
    <button
      type="button"
      className="link flex items-center gap-1 p-1 text-xs"
      disabled={isLoading}
      onClick={() => report(add({ body: { messageId } }), 'tasks.made', 'errors.SERVER_ERROR')}
    >
      <Wrench />
      {t('tasks.make')}
    </button>
  );
}

function Bubble({
  thread,
  message,
  onSave,
}: {
  thread: OpenThread;
  message: Message;
  onSave: () => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const { type, content, language, original, sender, sources, offer, helpful, isTimed } = message;
  if (type === 'system' && !isTimed)
    return (
      <li className="wrap-anywhere whitespace-pre-wrap text-center text-xs text-soft">{content}</li>
    );

  const colors =
    type === 'user'
      ? 'rounded-bl-md border border-line bg-card'
      : type === 'host'
        ? 'rounded-br-md bg-accent text-on-accent'
        : 'rounded-br-md bg-well text-sm';
  const about = [
    type === 'user' ? undefined : (sender ?? t(isTimed ? 'inbox.timed' : 'nav.assistant')),
    ...(sources?.map(({ question }) => question) ?? []),
    offer?.name,
    helpful !== undefined && t(helpful ? 'inbox.ratedUp' : 'inbox.ratedDown'),
    format.dateTime(message.timestamp),
  ];
  return (
    <li
      className={`flex max-w-[85%] flex-col gap-1 ${type === 'user' ? 'items-start' : 'items-end self-end text-right'}`}
    >
      {message.guestPhotoId && <GuestPhoto id={message.guestPhotoId} />}
      <p
        lang={language}
        className={`wrap-anywhere whitespace-pre-wrap rounded-2xl px-3.5 py-2 text-left ${colors}`}
      >
        {content}
      </p>
      <OtherWords
        label={t(type === 'user' ? 'inbox.machineOriginal' : 'inbox.original')}
        words={original}
      />
      <OtherWords label={t('inbox.asRead')} words={message.translation} />
      <MessageTranslation thread={thread} message={message} />
      <p className="px-1 text-xs text-soft">{about.filter(Boolean).join(' · ')}</p>
      {type === 'user' && <MakeTask messageId={message.id} tasks={thread.tasks} />}
      {type === 'host' && (
        <button type="button" className="link flex items-center gap-1 p-1 text-xs" onClick={onSave}>
          <BookPlus />
          {t('inbox.saveAsFaq')}
        </button>
      )}
    </li>
  );
}

export function Transcript({ thread }: { thread: OpenThread }) {
  const { messages, notes } = thread;
  /** The notes that were written between a message and the next. Older ones lead the list. */
  const notesAfter = (at: number) =>
    notes
      .filter(
        ({ createdAt }) =>
          createdAt >= (messages[at]?.timestamp ?? '') &&
          (at + 1 === messages.length || createdAt < (messages[at + 1]?.timestamp ?? '')),
      )
      .map((note) => <NoteCard key={note._id} note={note} />);
  const [answering, setAnswering] = useState<AnswerTarget>();

  function saveAsFaq(reply: Message): void {
    const before = messages.slice(0, messages.indexOf(reply));
    // The question that the assistant could not answer, rather than a "hello?" after it.
    const since = before.slice(before.findLastIndex(({ type }) => type === 'host') + 1);
    const missed = since[since.findLastIndex(({ outcome }) => outcome === 'unknown') - 1];
    const asked = missed ?? before.findLast(({ type }) => type === 'user');
    setAnswering({
      questions: asked ? [{ _id: asked.id, text: asked.content }] : [],
      answer: reply.content,
      propertyIds: [thread.property._id],
    });
  }

  return (
    <>
      <ol className="flex flex-col gap-3">
        {notesAfter(-1)}
        {messages.map((message, at) => (
          <Fragment key={message.id}>
            <Bubble thread={thread} message={message} onSave={() => saveAsFaq(message)} />
            {notesAfter(at)}
          </Fragment>
        ))}
      </ol>
      {answering && <AnswerDialog {...answering} onClose={() => setAnswering(undefined)} />}
    </>
  );
}
