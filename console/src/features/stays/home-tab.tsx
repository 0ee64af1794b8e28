import { isLive } from '@porchlight/shared/rules/stay-status';
import { CalendarDays, CalendarSync } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { ButtonLink } from '../../components/button.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { StayRow } from '../../components/stay-row.tsx';
import { useHome } from '../../lib/chosen-home.ts';
import { isoDate } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { AddStay } from './add-stay.tsx';
import { useStaysQuery } from './api.ts';

const DAYS_AHEAD = 365;

export default function HomeStays() {
  const { t } = useTranslation();
  const { _id: propertyId, timeZone } = useHome();
  const dateIn = (days: number) => isoDate(days, timeZone ?? 'UTC');
  const query = useStaysQuery({ query: { propertyId, from: dateIn(0), to: dateIn(DAYS_AHEAD) } });
  const { page, pager } = usePaging(query.currentData?.filter(isLive) ?? [], 20, propertyId);

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <AddStay />
        <ButtonLink to={paths.calendars} icon={CalendarSync}>
          {t('stays.tab.calendars')}
        </ButtonLink>
      </div>
      <Loaded query={query} failed="stays.loadFailed">
        {() =>
          page.length === 0 ? (
            <Empty icon={CalendarDays} text={t('home.noStays')} />
          ) : (
            <Rows>
              {page.map((stay) => (
                <StayRow key={stay._id} stay={stay} isAtHome>
                  {stay.status === 'unconfirmed' && (
                    <Badge tone="accent">{t('stay.unconfirmed')}</Badge>
                  )}
                </StayRow>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {pager}
    </>
  );
}
