import type { Property } from '@porchlight/shared/contract';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { useFormat } from '../../lib/format.ts';
import { useSharedFaqsQuery } from './api.ts';

interface Props extends Omit<ComponentProps<typeof PropertyChecklist>, 'properties'> {
  faqId: string | undefined;
  homes: Property[];
}

/** Where a shared FAQ shows, with a warning before a property's own answer goes with its tick. */
export function SharedHomes({ faqId, homes, ...choice }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const faq = useSharedFaqsQuery({}).data?.find(({ _id }) => _id === faqId);
  const losing = homes
    .filter(({ _id }) => faq?.overriddenAt.includes(_id) && !choice.selected.includes(_id))
    .map(({ name }) => name);
  return (
    <>
      <PropertyChecklist properties={homes} {...choice} />
      <Notice tone="bad">
        {losing.length > 0 && t('shared.losesOverride', { names: format.list(losing) })}
      </Notice>
    </>
  );
}
