import type { Stay } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { useOverlay } from '../lib/overlay.ts';
import { nameOf } from '../lib/stay-name.ts';
import { Button } from './button.tsx';
import { useSettleStays } from './confirm-stays.tsx';
import { CutList } from './cut-list.tsx';
import { Notice } from './notice.tsx';
import { Section } from './page.tsx';
import { joined, Row } from './rows.tsx';
import { StayQuestion } from './stay-question.tsx';

/** From this many, it is likelier that a feed has failed than that each was cancelled. */
const MANY_MISSING = 3;

function UpholdAll({ stays }: { stays: Stay[] }) {
  const { t } = useTranslation();
  const [settle, isLoading] = useSettleStays();
  if (stays.length < MANY_MISSING) return null;
  return (
    <Notice tone="bad">
      {t('question.manyMissing', { name: stays[0]?.property.name, number: stays.length })}
      <Button
        busy={isLoading}
        onClick={() =>
          settle(
            stays.map(({ _id }) => _id),
            'confirmed',
          )
        }
      >
        {t('question.allComing')}
      </Button>
    </Notice>
  );
}

/** The stays that only the host can settle, each with its answers. */
export function StayQuestions({ stays: all }: { stays: Stay[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { open } = useOverlay('stay');
  // A clash is asked about once, on the first of its two stays.
  const isAskedAbove = ({ question, overlaps }: Stay, at: number) =>
    question === 'clash' &&
    overlaps.every(({ _id }) =>
      all.slice(0, at).some((it) => it._id === _id && it.question === 'clash'),
    );
  const stays = all.filter((stay, at) => !isAskedAbove(stay, at));
  if (stays.length === 0) return null;
  const missing = stays.filter(({ question }) => question === 'missing');
  const homes = [...new Set(missing.map(({ property }) => property._id))];

  return (
    <Section title={t('question.title')}>
      {homes.map((id) => (
        <UpholdAll key={id} stays={missing.filter(({ property }) => property._id === id)} />
      ))}
      <CutList shown={3}>
        {stays.map((stay) => (
          <Row
            key={stay._id}
            title={stay.property.name}
            onOpen={() => open(stay._id)}
            detail={joined(nameOf(stay), format.days(stay.checkIn, stay.checkOut))}
          >
            <div className="mt-2 grid grid-cols-1 gap-2">
              <StayQuestion stay={stay} onAnswered={(next) => next && open(next._id)} />
            </div>
          </Row>
        ))}
      </CutList>
    </Section>
  );
}
