import type { Stay } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { useOverlay } from '../lib/overlay.ts';
import { nameOf } from '../lib/stay-name.ts';
import { Section } from './page.tsx';
import { joined, Row, Rows } from './rows.tsx';
import { StayQuestion } from './stay-question.tsx';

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

  return (
    <Section title={t('question.title')}>
      <Rows>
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
      </Rows>
    </Section>
  );
}
