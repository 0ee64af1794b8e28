import type { Guide, Home } from '@porchlight/shared/contract';
import { type Phase, phaseAt } from '@porchlight/shared/rules/stay-phase';
import type { ComponentType } from 'preact';
import { Directions, FormInvitation, Unlocking, WayIn } from './arrival-cards.tsx';
import { CheckOut, Farewell } from './departure-cards.tsx';
import { Dates, Hero } from './hero.tsx';
import { Bins, GuideTiles, Host, Times, Wifi } from './house-cards.tsx';
import { Extras, Requests, TourCard } from './offer-cards.tsx';
import type { CardView, PageView } from './page-view.ts';

/** What matters in each phase, the most pressing first. A card with nothing to say draws nothing. */
const CARDS: Record<Phase | 'unknown', ComponentType<CardView>[]> = {
  unknown: [Unlocking, Wifi, Times, Bins, Requests, GuideTiles, Extras, Host],
  before: [Dates, FormInvitation, WayIn, Directions, Requests, Extras, GuideTiles, TourCard, Host],
  arrival: [WayIn, Dates, FormInvitation, Directions, Wifi, Requests, GuideTiles, Extras, Host],
  staying: [Dates, Wifi, Bins, WayIn, Requests, Extras, TourCard, GuideTiles, Host],
  departure: [CheckOut, Requests, Extras, Bins, WayIn, Wifi, GuideTiles, Host],
  after: [Farewell, Requests, Unlocking],
};

export function HomeScreen({
  home,
  guide,
  ...view
}: PageView & { home: Home | undefined; guide: Guide | undefined }) {
  if (!home) return <div class="cover waiting" role="img" aria-label={view.t('loading')} />;
  const { stay } = home;
  const phase = stay ? phaseAt(stay.phaseStarts, Date.now()) : undefined;
  // Whoever is still outside needs the way in first, whatever the calendar says.
  const cards =
    CARDS[
      stay?.awaits && phase !== 'after' && phase !== 'before' ? 'arrival' : (phase ?? 'unknown')
    ];
  const card = { ...view, home, guide, stay, phase };
  return (
    <>
      <Hero {...card} />
      <div class="stack padded">
        {cards.map((Card) => (
          <Card key={Card} {...card} />
        ))}
      </div>
    </>
  );
}
