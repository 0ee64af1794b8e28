import { chaptersOf } from '../guide/chapters.ts';
import { Rules } from '../guide/details.tsx';
import { Facts } from '../guide/facts.tsx';
import { FaqList } from '../guide/faq-list.tsx';
import { Emblem } from '../guide/pictogram.tsx';
import { Card, factsOf, faqsOf } from './card.tsx';
import { pageOf } from './page-state.ts';
import type { CardView } from './page-view.ts';
import { ReachHost } from './reach-host.tsx';

/** A host who has not filled in the essentials has written it as an FAQ. */
export function Wifi(view: CardView) {
  const { t, guide } = view;
  const facts = factsOf(guide, 'wifiName', 'wifiPassword');
  const faqs = facts.length > 0 ? [] : faqsOf(guide, ({ section }) => section === 'wifi');
  if (!guide || facts.length + faqs.length === 0) return null;
  return (
    <Card icon="wifi" title={t(facts.length > 0 ? 'wifi' : 'section.wifi')}>
      <Facts {...view} facts={facts} guide={guide} />
      <FaqList {...view} faqs={faqs} />
    </Card>
  );
}

export function Bins(view: CardView) {
  const { t, guide } = view;
  const chapter = guide && chaptersOf(guide).find(({ name }) => name === 'rubbish');
  if (!chapter) return null;
  return (
    <Card icon="rubbish" title={t('section.rubbish')}>
      <Rules {...view} details={chapter.details} />
      <FaqList {...view} faqs={faqsOf(guide, ({ section }) => section === 'rubbish')} />
    </Card>
  );
}

/** For a guest whose own dates we do not know. */
export function Times(view: CardView) {
  const { t, guide } = view;
  const facts = factsOf(guide, 'address', 'checkIn', 'checkOut');
  if (!guide || facts.length === 0) return null;
  return (
    <Card icon="time" title={t('essentials')}>
      <Facts {...view} facts={facts} guide={guide} />
    </Card>
  );
}

export function GuideTiles({ chat, t, guide }: CardView) {
  const chapters = guide ? chaptersOf(guide) : [];
  if (chapters.length === 0) return null;
  return (
    <section class="stack">
      <h3 class="rubric">{t('title')}</h3>
      <div class="doors">
        {chapters.map(({ name }) => (
          <button
            type="button"
            class="sheet"
            key={name}
            onClick={() => pageOf(chat).show('guide', name)}
          >
            <Emblem name={name} />
            {t(`section.${name}`)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Host(view: CardView) {
  const { t, home } = view;
  if (!home.hostContact) return null;
  return (
    <Card icon="chat" title={t('needUs')}>
      <div class="words">
        <p>{t('needUs.text')}</p>
        <ReachHost {...view} />
      </div>
    </Card>
  );
}
