import type { Property } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { House, type LucideIcon, Plus } from 'lucide-react';
import { Fragment, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useNavigationType, useParams } from 'react-router-dom';
import { chooseHome, chosenAmong } from '../lib/chosen-home.ts';
import type { TextKey } from '../lib/i18n.ts';
import { paths } from '../lib/paths.ts';
import { useAllProperties, usePropertiesQuery } from '../lib/queries.ts';
import { ButtonLink } from './button.tsx';
import { Notice } from './notice.tsx';
import { PropertyPicker } from './property-picker.tsx';
import { Empty, Loaded } from './states.tsx';

/** Owned and managed properties together, or the way to add the first. */
export function WithProperties({
  failed,
  children,
}: {
  failed: TextKey;
  children: (all: Property[]) => ReactNode;
}) {
  const { t } = useTranslation();
  return (
    <Loaded query={usePropertiesQuery()} failed={failed}>
      {({ owned, managed }) =>
        owned.length + managed.length > 0 ? (
          children([...owned, ...managed].sort(byName))
        ) : (
          <Empty icon={House} text={t('picker.none')}>
            <ButtonLink to={paths.properties} variant="primary" icon={Plus}>
              {t('properties.add')}
            </ButtonLink>
          </Empty>
        )
      }
    </Loaded>
  );
}

interface Props {
  path: string;
  icon: LucideIcon;
  prompt: string;
  children: (property: Property) => ReactNode;
}

/** A screen about the one property named in its address. A link without one leads to the one that was last chosen. Picking another starts the screen afresh. */
export function ForRouteProperty({ path, icon, prompt, children }: Props) {
  const { t } = useTranslation();
  const { propertyId } = useParams();
  const navigate = useNavigate();
  const isFromConsole = useNavigationType() !== 'POP';
  const isKnown = useAllProperties().some(({ _id }) => _id === propertyId);
  useEffect(() => {
    if (isKnown) chooseHome(propertyId ?? null);
  }, [isKnown, propertyId]);

  function clear(): void {
    chooseHome(null);
    navigate(path);
  }

  return (
    <WithProperties failed="picker.loadFailed">
      {(all) => {
        const selected = all.find(({ _id }) => _id === propertyId);
        const chosen = !propertyId && isFromConsole && chosenAmong(all);
        if (chosen) return <Navigate to={`${path}/${chosen._id}`} replace />;
        return (
          <>
            <PropertyPicker
              properties={all}
              selected={selected}
              onSelect={(id) => navigate(`${path}/${id}`)}
              onClear={clear}
            />
            {propertyId && !selected && <Notice tone="bad">{t('picker.gone')}</Notice>}
            {selected ? (
              <Fragment key={selected._id}>{children(selected)}</Fragment>
            ) : (
              <Empty icon={icon} text={prompt} />
            )}
          </>
        );
      }}
    </WithProperties>
  );
}
