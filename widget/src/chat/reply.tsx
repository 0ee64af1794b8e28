import type { Message } from '@porchlight/shared/contract';
import { withLinks } from '../lib/with-links.tsx';
import { ContactLink } from './contact-link.tsx';
import { Attachments, ReplyActions, Tours } from './parts.ts';
import type { View } from './view.ts';

interface Props extends View {
  message: Message;
  /** The guest's message that this replies to. */
  asked: Message | undefined;
}

export function Reply({ message, asked, ...view }: Props) {
  const { chat, t } = view;
  const { outcome, sources = [], language, content, original, note, confidence, sender } = message;
  if (message.type === 'system') return <p class="note center status">{content}</p>;
  const question = asked?.content ?? '';
  const isAnswer = outcome === 'answer';
  return (
    <div class="reply">
      <div class={`bubble-text ${outcome ?? 'person'}`} part="reply" lang={language}>
        {isAnswer && <p class="source">{sources.map(({ question }) => question).join(' · ')}</p>}
        {sender && <p class="source">{t('fromHost', { name: sender })}</p>}
        <p>{withLinks(content)}</p>
      </div>
      {note && (
        <p class="note" lang={asked?.language}>
          {note}
        </p>
      )}
      {original && (
        <details class="note">
          <summary>{t('hostsWords')}</summary>
          <p class="bubble-text" lang={original.language}>
            {withLinks(original.content)}
          </p>
        </details>
      )}
      {confidence !== undefined && (
        <p class="note">
          {t('match', { share: confidence.toLocaleString(t.language, { style: 'percent' }) })}
        </p>
      )}
      {(message.photoIds || message.notices || message.needsPin) && (
        <Attachments {...view} message={message} question={question} />
      )}
      {(isAnswer || message.offer) && (
        <ReplyActions {...view} message={message} question={question} />
      )}
      {outcome === 'tour' && <Tours {...view} about={question} />}
      {outcome === 'suggest' && (
        <div class="chips">
          {sources.map(({ _id, question }) => (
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
          <button
            type="button"
            class="chip quiet"
            onClick={() => chat.ask({ message: question, askHost: true })}
          >
            {t('askHost')}
          </button>
        </div>
      )}
      {(outcome === 'unknown' || outcome === 'host' || outcome === 'emergency') && (
        <ContactLink {...view} />
      )}
    </div>
  );
}
