import { forgetFutureAttempts } from '../domain/base/attempts.ts';
import type { Listeners } from '../domain/base/changes.ts';
import { rescheduleJobs } from '../domain/base/job-queue.ts';
import { withdrawCleaners } from '../domain/cleaning/cleaners.ts';
import { unassignThreads } from '../domain/conversations/teamwork.ts';
import { resetFutureThreads } from '../domain/conversations/thread-state.ts';
import { deleteUnlinkedFaqs } from '../domain/knowledge/faq-rows.ts';
import { deleteUnlinkedOffers } from '../domain/knowledge/offers.ts';
import { restrictTextsWithCode } from '../domain/knowledge/restrict-texts.ts';
import { retireTranslationsWithCode } from '../domain/knowledge/translation-store.ts';
import { waiveFormForOpenStays } from '../domain/stays/edit-stays.ts';
import { endFuturePinWaits } from '../domain/stays/unlock.ts';
import { refreshWindows } from '../domain/stays/windows.ts';
import { replanHeldAlerts } from '../features/alerts/held-alerts.ts';
import {
  alertToAssignment,
  alertToCutOff,
  alertToGuessing,
  alertToLeaving,
  alertToProblem,
  alertToQuestions,
  alertToSecrets,
} from '../features/alerts/home-alerts.ts';
import { alertToEscalation } from '../features/alerts/queue-alerts.ts';
import { queueFirstSyncs } from '../features/calendars/queue-syncs.ts';
import { queueGuestMail } from '../features/guest-mail/mail-guest.ts';
import { replanMessages } from '../features/timed-messages/send-due.ts';
import { translateSaved } from '../features/translation/translate-home.ts';
import { translateForGuest, translateForTeam } from '../features/translation/translate-message.ts';
import {
  announceMessage,
  announceRequest,
  announceStay,
  announceTask,
  announceTurnover,
} from '../features/webhooks/listeners.ts';

/** What follows from each kind of change, in its transaction. Live signals follow from them all. */
export function listenersFor({
  rateLimits,
  hasEngine,
}: {
  rateLimits: boolean;
  hasEngine: boolean;
}): Listeners {
  const withEngine = <Listener>(listener: Listener) => (hasEngine ? [listener] : []);
  return {
    'property.updated': [refreshWindows, replanMessages, ...withEngine(translateSaved)],
    'knowledge.updated': withEngine(translateSaved),
    'property.imported': [queueFirstSyncs],
    'property.deleted': [deleteUnlinkedFaqs, deleteUnlinkedOffers],
    'stays.updated': [refreshWindows, replanMessages],
    'stay.changed': [announceStay],
    'stay.left': [alertToLeaving],
    'form.required': [waiveFormForOpenStays],
    'templates.updated': [replanMessages],
    'calendar.applied': [alertToQuestions],
    'stay.cutOff': [alertToCutOff],
    'code.stored': [restrictTextsWithCode, retireTranslationsWithCode],
    'texts.restricted': [alertToSecrets],
    'pin.guessed': [alertToGuessing],
    'clock.setBack': [rescheduleJobs, forgetFutureAttempts, endFuturePinWaits, resetFutureThreads],
    'manager.removed': [withdrawCleaners, unassignThreads],
    'request.changed': [announceRequest],
    'task.changed': [announceTask],
    'turnover.changed': [announceTurnover],
    'problem.reported': [alertToProblem],
    'rota.saved': [replanHeldAlerts],
    'thread.assigned': [alertToAssignment],
    'message.posted': [queueGuestMail, announceMessage, ...withEngine(translateForGuest)],
    'thread.escalated': [alertToEscalation(rateLimits), ...withEngine(translateForTeam)],
  };
}
