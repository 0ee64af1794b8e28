import { fold } from '@porchlight/shared/rules/fold';
import type { Tokens } from './text/tokens.ts';
import type { Entry } from './verdict.ts';

const FAULT =
  /\b(?:(?:not|stopped) work|broken|out of order|no funciona|(?:esta|ha) rot[oa]|averia|estropead|(?:marche|fonctionne) (?:pas|plus)|en panne|est casse|funktioniert nicht|kaputt|defekt)|n.t work/;
/** "If it drops, unplug the router": how hosts write about faults without naming one. */
const CONDITION = /\b(?:if|should|si|s.il|en cas|en caso|wenn|falls|sollte|bei)\b/;

/** Whether a message says in so many words that something is broken, and these entries only describe it working. */
export function reportsUncoveredFault(message: Tokens, entries: readonly Entry[]): boolean {
  const written = fold(entries.map(({ question, answer }) => `${question} ${answer}`).join(' '));
  return (
    !message.text.includes('?') &&
    FAULT.test(message.folded) &&
    !FAULT.test(written) &&
    !CONDITION.test(written)
  );
}
