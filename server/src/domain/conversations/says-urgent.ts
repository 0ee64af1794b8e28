import { fold } from '@porchlight/shared/rules/fold';
import type { Row } from '../../db/schema.ts';

/** The word that `handover.afterHours` asks for, in each language. */
const URGENT = /\b(urgen|dringend|piln)/;

/** Whether a guest who already waits for a person adds that it is urgent. It is a promise, so no model decides it. */
export const saysUrgent = ({ alertedAt }: Row<'threads'>, text: string): boolean =>
  alertedAt !== null && URGENT.test(fold(text));
