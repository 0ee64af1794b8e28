import type { ManagedTour, Property, TourOverview } from '@porchlight/shared/contract';
import { Compass, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Page, Section } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { useCurrency } from '../../lib/use-currency.ts';
import { useTourOverviewQuery } from './api.ts';
import { BookingRequests, InterestTable } from './guest-interest.tsx';
import { TourCard } from './tour-card.tsx';
import { TourDialog } from './tour-dialog.tsx';
import { ViatorPanel } from './viator-panel.tsx';

function Overview({
  property,
  tours,
  interest,
  requests,
  viator,
}: TourOverview & { property: Property }) {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<{ tour?: ManagedTour }>();
  const usual = useCurrency();
  const currency = tours.findLast(({ price }) => price)?.price?.currency ?? usual;
  return (
    <>
      <Button
        variant="primary"
        icon={Plus}
        className="justify-self-start"
        onClick={() => setEditing({})}
      >
        {t('tours.add')}
      </Button>
      {tours.length === 0 ? (
        <Empty icon={Compass} text={t('tours.empty')} />
      ) : (
        <ul className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
          {tours.map((tour) => (
            <TourCard key={tour._id} tour={tour} onEdit={() => setEditing({ tour })} />
          ))}
        </ul>
      )}
      <div className="grid gap-6 lg:grid-cols-2">
        <Section title={t('requests.title')}>
          <BookingRequests requests={requests} />
        </Section>
        <Section title={t('interest.title')}>
          <InterestTable interest={interest} />
        </Section>
      </div>
      <Section title="Viator">
        <ViatorPanel propertyId={property._id} {...viator} />
      </Section>
      {editing && (
        <TourDialog
          property={property}
          tour={editing.tour}
          currency={currency}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function PropertyTours({ property }: { property: Property }) {
  return (
    <Loaded query={useTourOverviewQuery(property._id)} failed="tours.loadFailed">
      {(overview) => <Overview property={property} {...overview} />}
    </Loaded>
  );
}

export default function ToursPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.tours')} lead={t('tours.lead')}>
      <ForRouteProperty path={paths.tours} icon={Compass} prompt={t('tours.prompt')}>
        {(property) => <PropertyTours property={property} />}
      </ForRouteProperty>
    </Page>
  );
}
