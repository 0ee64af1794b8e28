import type { Language } from '@porchlight/shared/i18n/languages';
import { type ServerTextKey, serverText } from '@porchlight/shared/i18n/server-texts';
import type { Need } from '@porchlight/shared/rules/needs';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { now } from '../../db/time.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { hideKnownCodes, mayLeave } from '../../domain/knowledge/gate.ts';
import { emergencyAdvice, emergencyCalls } from '../../domain/properties/emergency-calls.ts';
import { sayMoment } from '../../domain/properties/local-time.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import { awaitsForm } from '../../domain/stays/phases.ts';
import type { Decision } from './consider.ts';

// What the assistant says in its own voice.

const HOLDING: Partial<Record<Need, ServerTextKey>> = {
  lockout: 'reply.lockout',
  unresolved: 'reply.unresolved',
  person: 'reply.person',
  complaint: 'reply.trouble',
  damage: 'reply.trouble',
  fault: 'reply.trouble',
};

export const holdingText = (need: Need, language: Language): string =>
  serverText(language, HOLDING[need] ?? 'reply.host');

export function emergencyText(
  conversation: Conversation,
  language: Language,
): { content: string; visibility: Visibility } {
  const { property } = conversation;
  const advice = emergencyAdvice(emergencyCalls(property), language);
  const { value, visibility } = factsOf(property).address ?? {
    value: hideKnownCodes(property.location, conversation),
    visibility: 'guest',
  };
  if (!mayLeave({ visibility }, conversation, 'chat'))
    return { content: advice, visibility: 'public' };
  const address = `${property.name}, ${value}`;
  return {
    content: `${advice}\n\n${serverText(language, 'reply.emergencyAddress', { address })}`,
    visibility,
  };
}

/** That something is withheld from this guest, and how they come by it. */
export function withheldText(
  { isWayInWithheld, unlocksWith }: Decision,
  { stay, booking, property, clearance }: Conversation,
  language: Language,
): string {
  if (stay?.isHeld) return serverText(language, 'withheld.held');
  if (stay) {
    const time = sayMoment(property, stay.opensAt, language);
    if (awaitsForm(stay))
      return serverText(language, stay.opensAt > now() ? 'withheld.formAndTime' : 'withheld.form', {
        time,
      });
    return serverText(language, isWayInWithheld ? 'reply.opensAt' : 'withheld.opensAt', { time });
  }
  if (booking) return serverText(language, 'withheld.ended');
  if (unlocksWith === 'bookingCode') return serverText(language, 'withheld.bookingCode');
  if (unlocksWith) return serverText(language, isWayInWithheld ? 'reply.needsPin' : 'withheld.pin');
  return serverText(language, clearance === 'public' ? 'withheld.forGuests' : 'withheld.forStay');
}

/** Names each question of the message that the answer leaves open. */
export function openPartsText(decision: Decision, conversation: Conversation, language: Language) {
  const lines = decision.openParts.map(({ text, fit }) =>
    serverText(language, `part.${fit}`, {
      question: text,
      how: fit === 'withheld' ? withheldText(decision, conversation, language) : '',
    }),
  );
  return lines.join(' ') || undefined;
}

/** Tells the guest that a person was alerted. The alerts take it back where nobody could be. */
export function handoverText({ alert }: Decision, { preview }: Conversation, language: Language) {
  return alert && serverText(language, preview ? 'handover.preview' : `handover.${alert}`);
}
