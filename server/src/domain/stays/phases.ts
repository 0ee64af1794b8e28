import { LIMITS } from '@porchlight/shared/rules/limits';
import { FIRST_MORNING, type PhaseStarts } from '@porchlight/shared/rules/stay-phase';
import type { Row } from '../../db/schema.ts';
import { DAY, fromNow, laterOf } from '../../db/time.ts';
import { addDays, momentAt } from '../properties/local-time.ts';

type Stay = Row<'stays'>;

const AFTER_STAY_MS = LIMITS.daysAfterStay * DAY;
export const LAST_EVENING = '17:00';

export const conversationEndOf = ({ closesAt }: Stay): string =>
  new Date(Date.parse(closesAt) + AFTER_STAY_MS).toISOString();

/** A stay that closed after this still has its conversation. */
export const conversationCutoff = (): string => fromNow(-AFTER_STAY_MS);

export const hasConversation = ({ status, closesAt }: Stay): boolean =>
  status === 'confirmed' && closesAt > conversationCutoff();

export const awaitsForm = (stay: Stay & Pick<Row<'properties'>, 'arrivalForm'>): boolean =>
  stay.arrivalForm === 'required' && !stay.formSentAt && !stay.formWaivedAt;

/** A single night has no last evening: its guests arrive, and in the morning they leave. */
export function phaseStartsOf(stay: Stay, property: Row<'properties'>): PhaseStarts {
  const staying = momentAt(property, addDays(stay.checkIn, 1), FIRST_MORNING);
  const lastEvening = momentAt(property, addDays(stay.checkOut, -1), LAST_EVENING);
  return {
    arrival: momentAt(property, stay.checkIn, '00:00'),
    staying,
    departure: laterOf(lastEvening, staying),
    after: stay.closesAt,
  };
}
