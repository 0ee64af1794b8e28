import type { Message } from '@porchlight/shared/contract';
import { Original } from '../lib/original.tsx';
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
  const { chat } = view;
  const { photoIds = [], needsPin } = message;
  return (
    <>
      {photoIds.map((id) => (
        <Photo key={id} {...view} id={id} />
      ))}
      <Notices {...view} list={noticesOf(message)} />
      {needsPin && chat.opened?.mayUnlock && (
        <Unlock {...view} onUnlocked={() => chat.ask({ message: question })} />
      )}
    </>
  );
}
