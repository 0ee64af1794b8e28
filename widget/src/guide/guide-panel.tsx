import type { Guide } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';
import { Original } from '../lib/original.tsx';
import { withLinks } from '../lib/with-links.tsx';
import { Notices } from './attachments.tsx';
import { Details } from './details.tsx';
import { FactCard } from './fact-card.tsx';
import type { GuideView } from './guide-view.ts';
import { Photo } from './photo.tsx';
import { Unlock } from './unlock.tsx';

const SEARCH_FROM = 8;

function Entry({ faq, ...view }: GuideView & { faq: Guide['faqs'][number] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{faq.question}</summary>
      {isOpen && (
        <div class="entry">
          <p>{withLinks(faq.answer)}</p>
          <Original label={view.t('machine')} text={faq.original} />
          {faq.photoIds.map((id) => (
            <Photo key={id} {...view} id={id} />
          ))}
        </div>
      )}
    </details>
  );
}

interface Props extends GuideView {
  guide: Guide;
  isOffline: boolean;
  onClose: () => void;
}

export function GuidePanel({ guide, isOffline, onClose, ...view }: Props) {
  const { chat, t } = view;
  const [search, setSearch] = useState('');
  const { stay, clearance, mayUnlock } = chat.opened ?? {};
  const found = guide.faqs.filter(({ question, answer }) =>
    fold(`${question} ${answer}`).includes(fold(search.trim())),
  );
  const opening =
    stay &&
    clearance !== 'stay' &&
    new Date(stay.opensAt).toLocaleString(t.language, {
      timeZone: stay.timeZone,
      dateStyle: 'full',
      timeStyle: 'short',
    });

  return (
    <section
      class="guide"
      aria-label={t('title')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div class="guide-top">
        <h2>{t('title')}</h2>
        <button type="button" class="round" aria-label={t('close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {isOffline && <p class="note">{t('offline')}</p>}
      <Notices {...view} list={guide.notices} />
      {opening && <p class="sheet">{t('opensAt', { time: opening })}</p>}
      {mayUnlock && <Unlock {...view} />}
      {guide.facts.length > 0 && <FactCard {...view} facts={guide.facts} wifi={guide.wifi} />}
      <Details {...view} details={guide.details} />
      {guide.faqs.length > 0 && <h3>{t('faqs')}</h3>}
      {guide.faqs.length >= SEARCH_FROM && (
        <input
          type="search"
          class="field"
          aria-label={t('search')}
          placeholder={t('search')}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.length > 0 && (
        <div class="sheet rows">
          {found.map((faq) => (
            <Entry key={faq._id} {...view} faq={faq} />
          ))}
        </div>
      )}
      {search && found.length === 0 && <p class="note">{t('noMatches')}</p>}
    </section>
  );
}
