import type { HomeState, Property } from '@porchlight/shared/contract';
import { BookOpen, Ellipsis, QrCode, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Badge } from '../../components/badge.tsx';
import { ButtonLink, IconButton } from '../../components/button.tsx';
import { joined } from '../../components/rows.tsx';
import { paths } from '../../lib/paths.ts';
import { HomePhoto, lacksOf, useOccupancy } from './home-parts.tsx';
import { PropertyActions } from './property-actions.tsx';

/** On a phone its actions wait behind a button, so that thirty homes fit a few screens. */
export function PropertyCard({
  property,
  state,
  isOwned,
}: {
  property: Property;
  state: HomeState | undefined;
  isOwned: boolean;
}) {
  const { t } = useTranslation();
  const occupancy = useOccupancy();
  const [hasActions, setActions] = useState(false);
  const { _id, name, location, faqCount, owner } = property;
  const lacks = state ? lacksOf(state) : [];

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2 pr-1 pl-3 sm:pr-3">
      <Link
        to={`${paths.properties}/${_id}`}
        className="group flex min-w-0 flex-1 basis-40 items-center gap-3"
      >
        <HomePhoto state={state} className="size-11" />
        <span className="min-w-0 flex-1">
          <h3 className="line-clamp-2 font-semibold leading-snug group-hover:underline">{name}</h3>
          <span className="block truncate text-sm text-soft">
            {state && occupancy(state)}
            <span className="max-xl:hidden">
              {' '}
              · {joined(location, t('properties.faqCount', { count: faqCount }))}
            </span>
          </span>
        </span>
        {lacks.length > 0 && (
          <Badge tone="accent" icon={TriangleAlert}>
            <span className="max-lg:sr-only">{t('home.missing')}</span>
            {lacks.length === 1 && lacks[0] ? (
              <>
                <span className="max-lg:sr-only">{t(`home.lack.${lacks[0]}`)}</span>
                <span aria-hidden className="lg:hidden">
                  1
                </span>
              </>
            ) : (
              lacks.length
            )}
          </Badge>
        )}
      </Link>
      <span className="sm:hidden">
        <IconButton
          icon={Ellipsis}
          label={t('properties.actions', { name })}
          aria-expanded={hasActions}
          onClick={() => setActions(!hasActions)}
        />
      </span>
      <div
        className={`flex flex-wrap items-center gap-1 max-sm:w-full ${hasActions ? '' : 'max-sm:hidden'}`}
      >
        {!isOwned && (
          <Badge tone="accent">{t('properties.managedBadge', { name: owner.username })}</Badge>
        )}
        <ButtonLink to={`${paths.faqs}/${_id}`} variant="quiet" icon={BookOpen} className="px-2.5!">
          {t('properties.faq')}
        </ButtonLink>
        <ButtonLink
          to={`${paths.accessCodes}/${_id}`}
          variant="quiet"
          icon={QrCode}
          className="mr-auto px-2.5!"
        >
          {t('properties.qr')}
        </ButtonLink>
        <PropertyActions property={property} />
      </div>
    </li>
  );
}
