import { useState } from 'preact/hooks';
import { FaqList } from '../guide/faq-list.tsx';
import { Original } from '../lib/original.tsx';
import { sayClock, sayDate, sayMoment } from '../lib/say.ts';
import { storage } from '../lib/storage.ts';
import { useAction } from '../lib/use-action.ts';
import { Card, factsOf, faqsOf } from './card.tsx';
import { pageOf } from './page-state.ts';
import type { CardView } from './page-view.ts';

/** The ticks stay on this phone, by each line's place: the lines may be for the stay only. */
function Checklist({ bridge, stay, text }: CardView & { text: string }) {
  const key = `porchlight:${bridge.code}:ticked:${stay?.checkOut.date}`;
  const [ticked, setTicked] = useState(() => storage.get(key)?.split(',') ?? []);
  const lines = text
    .split('\n')
    .flatMap((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '').trim() || []);

  function toggle(place: string): void {
    const next = ticked.includes(place) ? ticked.filter((it) => it !== place) : [...ticked, place];
    storage.set(key, next.join());
    setTicked(next);
  }
  return lines.map((line, at) => (
    <label key={at} class="tick">
      <input
        type="checkbox"
        checked={ticked.includes(String(at))}
        onChange={() => toggle(String(at))}
      />
      <span>{line}</span>
    </label>
  ));
}

export function CheckOut(view: CardView) {
  const { chat, t, guide, stay } = view;
  const { run, isBusy, failure } = useAction(chat);
  if (!stay) return null;
  const [list] = factsOf(guide, 'departure');
  const { date, time } = stay.checkOut;
  const say = (hasLeft: boolean) =>
    run((_, signal) => chat.client.call('POST /ai/stay/leave', { body: { hasLeft }, signal }));
  return (
    <Card icon="departure" title={t('dates.checkOut')} isPressing={!stay.hasLeft}>
      {!stay.hasLeft && (
        <>
          <p class="deadline">
            {time && <b>{t('dates.checkOut.time', { time: sayClock(time, t.language) })}</b>}
            {sayDate(date, t.language, 'long')}
          </p>
          {list && <Checklist {...view} text={list.value} />}
          <Original label={t('machine')} text={list?.original} />
          {!list && (
            <FaqList {...view} faqs={faqsOf(guide, ({ section }) => section === 'departure')} />
          )}
        </>
      )}
      <div class="words">
        {stay.hasLeft && <p role="status">{t('left.thanks')}</p>}
        <button
          type="button"
          class={stay.hasLeft ? 'chip quiet' : 'chip strong wide'}
          disabled={isBusy}
          onClick={({ detail }) => detail < 2 && say(!stay.hasLeft)}
        >
          {t(stay.hasLeft ? 'left.undo' : 'left')}
        </button>
        {failure && <p role="alert">{t('failed')}</p>}
      </div>
    </Card>
  );
}

export function Farewell({ chat, t, home: { reviewUrl }, stay }: CardView) {
  if (!stay) return null;
  return (
    <>
      {reviewUrl && (
        <Card icon="amenities" title={t('review')}>
          <div class="words">
            <p>{t('review.text')}</p>
            <a class="chip strong" href={reviewUrl} target="_blank" rel="noreferrer">
              {t('review.write')}
            </a>
          </div>
        </Card>
      )}
      <Card icon="departure" title={t('lost')}>
        <div class="words">
          <p>
            {t('lost.text', {
              time: sayMoment(stay.conversationEndsAt, t.language, stay.timeZone),
            })}
          </p>
          <button type="button" class="chip" onClick={() => pageOf(chat).show('chat')}>
            {t('write')}
          </button>
        </div>
      </Card>
    </>
  );
}
