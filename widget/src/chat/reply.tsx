import type { Message } from '@porchlight/shared/contract';
import { withLinks } from '../lib/with-links.tsx';
import { Tours } from '../tours/lazy-strip.ts';
import { ContactLink } from './contact-link.tsx';
import { EmergencyCalls } from './emergency-calls.tsx';
import { Attachments, ReplyActions } from './parts.ts';
import type { View } from './view.ts';

interface Props extends View {
  message: Message;
  /** The guest's message that this replies to. */
  asked: Message | undefined;
}

export function Reply({ message, asked, ...view }: Props) {
  const { chat, t } = view;
  const { outcome, sources = [], language, content, note, postscript, sender, alert } = message;
  if (message.type === 'system' && !message.isTimed)
    return <p class="note center status">{withLinks(content)}</p>;
  const question = asked?.content ?? '';
  const isSuggesting = outcome === 'suggest';
  const suggestions = isSuggesting ? sources : message.suggestions;
  const heading = sender
    ? t('fromHost', { name: sender })
    : !isSuggesting && sources.map(({ question }) => question).join(' · ');
  // The assistant's own words stand apart from the host's.
  const aside = heading && postscript;
  return (
    <div class="reply">
      <div class={`bubble-text ${outcome ?? 'person'}`} part="reply" lang={language}>
        {heading && <p class="source">{heading}</p>}
        <p>{withLinks(aside ? content.slice(0, -aside.length).trim() : content)}</p>
      </div>
      {note && (
        <p class="note" lang={asked?.language}>
          {note}
        </p>
      )}
      {(message.photoIds || message.notices || message.needsPin || message.needsForm) && (
        <Attachments {...view} message={message} question={question} />
      )}
      <ReplyActions {...view} message={message} question={question} />
      {aside && (
        <p class="bubble-text" lang={asked?.language}>
          {aside}
        </p>
      )}
      {outcome === 'tour' && <Tours {...view} about={question} />}
      <div class="chips">
        <EmergencyCalls t={t} calls={message.emergencyCalls} />
        {suggestions?.map(({ _id, question }) => (
          <button
            type="button"
            class="chip"
            part="chip"
            key={_id}
            onClick={() => chat.ask({ message: question, faqId: _id })}
          >
            {question}
          </button>
        ))}
        {suggestions && !chat.wasPassedOn(message, question) && (
          <button
            type="button"
            class="chip quiet"
            onClick={() => chat.ask({ message: question, askHost: true })}
          >
            {t('askHost')}
          </button>
        )}
        {(alert || message.offersCall) && <ContactLink {...view} offersCall={message.offersCall} />}
      </div>
    </div>
  );
}
