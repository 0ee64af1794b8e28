import { arrivesEarly } from '@porchlight/shared/rules/stay-phase';
import { Facts } from '../guide/facts.tsx';
import { FaqList } from '../guide/faq-list.tsx';
import { Emblem } from '../guide/pictogram.tsx';
import { Unlock } from '../guide/unlock.tsx';
import { sayClock, sayMoment } from '../lib/say.ts';
import { Card, factsOf, faqsOf } from './card.tsx';
import { pageOf } from './page-state.ts';
import type { CardView } from './page-view.ts';
import { ReachHost } from './reach-host.tsx';

export const Unlocking = (view: CardView) =>
  view.home.unlocksWith && <Unlock {...view} asksFor={view.home.unlocksWith} />;

const FormButton = ({ chat, t }: CardView) => (
  <button type="button" class="chip strong" onClick={() => pageOf(chat).show('form')}>
    {t('openForm')}
  </button>
);

/** Where the way in waits for the form, that card asks for it. */
export function FormInvitation(view: CardView) {
  const { t, stay } = view;
  if (!stay || stay.form.mode === 'off' || stay.awaits === 'form') return null;
  const { arrivalTime, isSent } = stay.form;
  const { time } = stay.checkIn;
  if (isSent)
    return (
      <p class="sheet confirmed" role="status">
        <Emblem name="done" />
        {t('form.sent', { time: sayClock(arrivalTime, t.language) })}{' '}
        {time &&
          arrivesEarly(arrivalTime, time) &&
          t('form.isEarly', { time: sayClock(time, t.language) })}
      </p>
    );
  return (
    <Card icon="rules" title={t('form.title')}>
      <div class="words">
        <p>{t('form.invitation')}</p>
        <FormButton {...view} />
      </div>
    </Card>
  );
}

export function WayIn(view: CardView) {
  const { chat, t, guide, stay, phase } = view;
  if (!stay) return null;
  const facts = factsOf(guide, 'doorCode', 'access');
  const faqs = faqsOf(
    guide,
    ({ section, visibility }) => section === 'arrival' && visibility === 'stay',
  );
  const isEarly = Date.parse(stay.opensAt) > Date.now();
  const isOpen = !isEarly && !stay.awaits;
  const isAtDoor = phase === 'arrival' || (!isEarly && stay.awaits !== null);
  const isEmpty = facts.length + faqs.length === 0;
  if (isOpen && isEmpty && !isAtDoor) return null;

  const time = sayMoment(stay.opensAt, t.language, stay.timeZone);
  const formText = isEarly ? 'wayIn.formAndTime' : 'wayIn.form';
  const whyNot =
    stay.awaits === 'form'
      ? formText
      : stay.awaits
        ? 'wayIn.held'
        : isEarly
          ? 'opensAt'
          : undefined;
  const whyEmpty = chat.isCutOff ? 'wayIn.offline' : guide ? 'wayIn.none' : 'loading';
  return (
    <Card icon="arrival" title={t('wayIn')} isPressing={isAtDoor || stay.awaits === 'form'}>
      {(whyNot || isEmpty) && (
        <div class="words">
          <p>{t(whyNot ?? whyEmpty, { time })}</p>
          {stay.awaits === 'form' && <FormButton {...view} />}
        </div>
      )}
      {guide && <Facts {...view} facts={facts} guide={guide} titled="access" />}
      <FaqList {...view} faqs={faqs} opens={isAtDoor && facts.length === 0} />
      {(isAtDoor || stay.awaits) && (
        <ReachHost
          {...view}
          about={stay.awaits || (isOpen && isEmpty) ? t('wayIn.help') : undefined}
        />
      )}
    </Card>
  );
}

export function Directions(view: CardView) {
  const { t, guide } = view;
  const facts = factsOf(guide, 'address', 'directions', 'parking');
  const faqs = faqsOf(guide, ({ section }) => section === 'transport');
  if (!guide || facts.length + faqs.length === 0) return null;
  return (
    <Card icon="area" title={t('gettingHere')}>
      <Facts {...view} facts={facts} guide={guide} />
      <FaqList {...view} faqs={faqs} />
    </Card>
  );
}
