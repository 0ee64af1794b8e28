import type { HomeState, Property } from '@porchlight/shared/contract';
import { Check, House, Plus } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useParams } from 'react-router-dom';
import { Badge } from '../../components/badge.tsx';
import { ButtonLink } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { joined } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { chooseHome } from '../../lib/chosen-home.ts';
import { useFormat } from '../../lib/format.ts';
import { useGroups } from '../../lib/groups.ts';
import { useOverlay } from '../../lib/overlay.ts';
import { paths } from '../../lib/paths.ts';
import { useAllProperties, usePropertiesQuery } from '../../lib/queries.ts';
import { useHomesQuery } from './api.ts';
import { HomePhoto, lacksOf, useOccupancy } from './home-parts.tsx';
import { PropertyActions } from './property-actions.tsx';

/** The screen on which each lack is mended. */
const MENDED_AT: Record<HomeState['missing'][number], string> = {
  timeZone: paths.essentials,
  access: paths.essentials,
  times: paths.essentials,
  wifi: paths.essentials,
  address: paths.essentials,
  faqs: paths.faqs,
  code: paths.accessCodes,
  photo: paths.guestPage,
};

function Overview({ property }: { property: Property }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { open } = useOverlay('stay');
  const { _id: propertyId } = property;
  const query = useHomesQuery({ query: { propertyId } });
  const occupancy = useOccupancy();

  return (
    <Loaded query={query} failed="properties.loadFailed">
      {([state]) =>
        state && (
          <div className="card flex gap-4 p-4 max-sm:flex-col">
            <HomePhoto
              state={state}
              className={`sm:h-36 sm:w-56 ${state.photoUrl ? 'h-32 w-full' : 'max-sm:hidden'}`}
            />
            <div className="grid min-w-0 flex-1 content-center justify-items-start gap-1.5">
              {state.current ? (
                <button
                  type="button"
                  className="text-left text-lg font-semibold hover:underline"
                  onClick={() => open(state.current?._id)}
                >
                  {occupancy(state)}
                </button>
              ) : (
                <p className="text-lg font-semibold">{t('home.vacant')}</p>
              )}
              {state.next && (
                <button
                  type="button"
                  className="min-h-6 text-left text-soft hover:underline"
                  onClick={() => open(state.next?._id)}
                >
                  {t('home.next', {
                    name: state.next.guestName || t('inbox.guest'),
                    dates: format.days(state.next.checkIn, state.next.checkOut),
                  })}
                </button>
              )}
              <div className="mt-1 flex flex-wrap items-center gap-1.5 text-sm">
                {lacksOf(state).length === 0 ? (
                  <Badge tone="good" icon={Check}>
                    {t('home.complete')}
                  </Badge>
                ) : (
                  t('home.missing')
                )}
                {state.missing.map((lack) => (
                  <Link
                    key={lack}
                    to={`${MENDED_AT[lack]}/${propertyId}`}
                    className={`flex min-h-8 items-center gap-1 rounded-full px-3 font-medium ${lack === 'photo' ? 'text-soft' : 'bg-glow text-ember'}`}
                  >
                    <Plus />
                    {t(`home.lack.${lack}`)}
                  </Link>
                ))}
              </div>
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

function Home({ property }: { property: Property }) {
  const { t } = useTranslation();
  const { _id, name, propertyType, location } = property;
  const groups = useGroups().filter(({ propertyIds }) => propertyIds.includes(_id));
  useEffect(() => chooseHome(_id), [_id]);
  const path = `${paths.properties}/${_id}`;

  return (
    <Page
      title={name}
      lead={joined(propertyType, location, ...groups.map((group) => group.name))}
      action={
        <div className="flex">
          <PropertyActions property={property} />
        </div>
      }
    >
      <Overview property={property} />
      <Tabs
        label={name}
        tabs={[
          { to: path, text: t('home.tab.knowledge') },
          ...(['stays', 'codes', 'extras', 'team'] as const).map((tab) => ({
            to: `${path}/${tab}`,
            text: t(`home.tab.${tab}`),
          })),
        ]}
      />
      <Suspense>
        <Outlet context={property} />
      </Suspense>
    </Page>
  );
}

/** Each tab is drawn by the feature whose subject it is. */
export default function HomePage() {
  const { t } = useTranslation();
  const { propertyId } = useParams();
  const query = usePropertiesQuery();
  const property = useAllProperties().find(({ _id }) => _id === propertyId);
  if (property) return <Home key={property._id} property={property} />;
  return (
    <Page title={t('nav.properties')}>
      <Loaded query={query} failed="properties.loadFailed">
        {() => (
          <Empty icon={House} text={t('picker.gone')}>
            <ButtonLink to={paths.properties}>{t('dashboard.action.properties')}</ButtonLink>
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}
