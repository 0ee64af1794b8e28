import { Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { useGroupFilter } from '../../components/group-filter.tsx';
import { Section } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { TurnoverRow } from '../../components/turnover-row.tsx';
import { useFormat } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { useTurnoversQuery } from './api.ts';
import { CleaningFrame } from './cleaning-frame.tsx';

export default function TurnoversPage() {
  const { t } = useTranslation();
  const format = useFormat();
  const query = useTurnoversQuery({});
  const { group, includes, filter } = useGroupFilter();
  const shown = query.data?.filter(({ property }) => includes(property._id)) ?? [];
  const { page, pager } = usePaging(shown, 40, group?._id ?? '');
  const days = [...new Set(page.map(({ from }) => from.date))];

  return (
    <CleaningFrame>
      {filter}
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {() =>
          days.length === 0 ? (
            <Empty icon={Sparkles} text={t('turnovers.empty')}>
              <ButtonLink to={paths.stays}>{t('nav.stays')}</ButtonLink>
            </Empty>
          ) : (
            days.map((day) => (
              <Section key={day} title={format.weekday(day)}>
                <Rows open={page.filter(({ doneAt }) => !doneAt).length}>
                  {page
                    .filter(({ from }) => from.date === day)
                    .map((turnover) => (
                      <TurnoverRow key={turnover._id} turnover={turnover} />
                    ))}
                </Rows>
              </Section>
            ))
          )
        }
      </Loaded>
      {pager}
    </CleaningFrame>
  );
}
