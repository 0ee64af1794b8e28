import type { TourOverview } from '@porchlight/shared/contract';
import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { report } from '../../lib/report.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { useChooseDestinationMutation, useDestinationsQuery } from './api.ts';

export function ViatorPanel({
  propertyId,
  available,
  destination,
}: TourOverview['viator'] & { propertyId: string }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const term = useDebounced(typed.trim());
  const { currentData: found, error } = useDestinationsQuery(term, { skip: term.length < 2 });
  const [save] = useChooseDestinationMutation();
  const choose = (destinationId: string | null) =>
    report(save({ body: { propertyId, destinationId } }), 'profile.saved', 'errors.SERVER_ERROR');

  if (!available) return <p className="card p-4 text-soft">{t('viator.off')}</p>;
  if (destination) {
    return (
      <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
        <p>{t('viator.chosen', { name: destination.name })}</p>
        <Button onClick={() => choose(null)}>{t('common.remove')}</Button>
      </div>
    );
  }
  return (
    <div className="card grid grid-cols-1 gap-3 p-4">
      <Field
        label={t('viator.destination')}
        hint={t(found?.length === 0 ? 'common.noMatches' : 'viator.destination.hint')}
        type="search"
        maxLength={100}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {found?.map(({ id, name }) => (
          <Button key={id} icon={MapPin} onClick={() => choose(id)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
