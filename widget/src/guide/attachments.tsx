import type { Message } from '@porchlight/shared/contract';
import type { GuideView } from './guide-view.ts';
import { Photo } from './photo.tsx';
import { Unlock } from './unlock.tsx';

export function Notices({ t, texts }: GuideView & { texts: string[] }) {
  return texts.map((text) => (
    <p key={text} class="notice">
      <b>{t('notice')}</b> {text}
    </p>
  ));
}

export function Attachments({
  message: { photoIds = [], notices = [], needsPin },
  question,
  ...view
}: GuideView & { message: Message; question: string }) {
  const { chat } = view;
  return (
    <>
      {photoIds.map((id) => (
        <Photo key={id} {...view} id={id} />
      ))}
      <Notices {...view} texts={notices} />
      {needsPin && chat.opened?.mayUnlock && (
        <Unlock {...view} onUnlocked={() => chat.ask({ message: question })} />
      )}
    </>
  );
}
