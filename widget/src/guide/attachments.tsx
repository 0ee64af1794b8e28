import type { Message } from '@porchlight/shared/contract';
import { Original } from '../lib/original.tsx';
import { pageOf } from '../page/page-state.ts';
import type { GuideView } from './guide-view.ts';
import { Photo } from './photo.tsx';
import { Unlock } from './unlock.tsx';

export function Notices({
  t,
  list,
}: GuideView & { list: { text: string; original?: string | null }[] }) {
  return list.map(({ text, original }) => (
    <div key={text} class="notice">
      <p>
        <b>{t('notice')}</b> {text}
      </p>
      <Original label={t('machine')} text={original} />
    </div>
  ));
}

const noticesOf = ({
  notices = [],
  originalNotices,
}: Pick<Message, 'notices' | 'originalNotices'>) =>
  notices.map((text, at) => ({ text, original: originalNotices?.[at] }));

/** Those above the chat. */
export const CurrentNotices = (view: GuideView) => (
  <Notices {...view} list={noticesOf(view.chat.opened ?? {})} />
);

export function Attachments({
  message,
  question,
  ...view
}: GuideView & { message: Message; question: string }) {
  const { bridge, chat, t } = view;
  const { photoIds = [], guestPhotoId, needsPin, needsForm } = message;
  const page = bridge.mode === 'page' ? pageOf(chat) : undefined;
  return (
    <>
      {photoIds.map((id) => (
        <Photo key={id} {...view} id={id} />
      ))}
      {guestPhotoId && <Photo {...view} id={guestPhotoId} isOwn />}
      <Notices {...view} list={noticesOf(message)} />
      {needsForm && page?.home?.stay?.awaits === 'form' && (
        <button type="button" class="chip strong" onClick={() => page.show('form')}>
          {t('openForm')}
        </button>
      )}
      {needsPin && chat.opened?.mayUnlock && (
        <Unlock
          {...view}
          asksFor={page?.home?.unlocksWith}
          onUnlocked={() => chat.ask({ message: question })}
        />
      )}
    </>
  );
}
