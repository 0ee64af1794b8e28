import { DAY, HOUR, MINUTE } from '../db/time.ts';
import type { Handlers } from '../domain/base/job-runner.ts';
import { deliverAlert } from '../features/alerts/deliver-alert.ts';
import { remind } from '../features/alerts/reminders.ts';
import { queueDueCalendars } from '../features/calendars/queue-syncs.ts';
import { syncCalendar } from '../features/calendars/sync-calendar.ts';
import { mailGuest } from '../features/guest-mail/mail-guest.ts';
import { deleteOldInvitations } from '../features/invitations/by-mail.ts';
import { cleanUp } from '../features/privacy/clean-up.ts';
import type { Services } from '../features/services.ts';
import { dailyBackup } from '../features/system/daily-backup.ts';
import { mailTimedMessage } from '../features/timed-messages/mail-timed.ts';
import { sendDueMessages } from '../features/timed-messages/send-due.ts';
import { queueMorningMails, sendMorningMail } from '../features/today/morning-mail.ts';
import { queueAllHomes, translateHome } from '../features/translation/translate-home.ts';
import { translateMessage } from '../features/translation/translate-message.ts';
import { deleteOldDeliveries, deliverEvent } from '../features/webhooks/deliveries.ts';

export const jobHandlers = (services: Services): Handlers => ({
  // A job that waits for a socket costs little, so there are slots to spare for those that hang.
  alert: {
    run: (payload, jobId) => deliverAlert(services, payload, jobId),
    slots: { inAll: 64, perAccount: 8 },
  },
  remind: { run: (payload) => services.write((tx) => remind(tx, payload)) },
  webhook: {
    run: (_, jobId) => deliverEvent(services, jobId),
    slots: { inAll: 64, perAccount: 8 },
  },
  mornings: { run: () => services.write(queueMorningMails), everyMs: MINUTE },
  'morning-mail': {
    run: (payload, jobId) => sendMorningMail(services, payload, jobId),
    slots: { inAll: 4, perAccount: 1 },
  },
  'mail-guest': {
    run: (payload) => mailGuest(services, payload),
    slots: { inAll: 16, perAccount: 4 },
  },
  'timed-messages': { run: (payload, jobId) => sendDueMessages(services, payload, jobId) },
  'mail-timed': {
    run: (payload) => mailTimedMessage(services, payload),
    slots: { inAll: 16, perAccount: 4 },
  },
  translate: {
    run: (payload) => translateMessage(services, payload),
    slots: { inAll: 4, perAccount: 2 },
  },
  // One for an account, so that words which its homes share are paid for once.
  'translate-home': {
    run: (payload) => translateHome(services, payload),
    slots: { inAll: 2, perAccount: 1 },
  },
  'translate-all': { run: () => queueAllHomes(services.db), everyMs: services.engine && HOUR },
  'sync-calendar': {
    run: (payload) => syncCalendar(services, payload),
    slots: { inAll: 64, perAccount: 4 },
  },
  calendars: { run: () => queueDueCalendars(services.db), everyMs: MINUTE },
  // Not at once: a new installation has nothing to keep yet.
  backup: {
    run: () => dailyBackup(services),
    everyMs: DAY,
    firstAfterMs: 15 * MINUTE,
  },
  tidy: {
    run: () => cleanUp(services, [deleteOldDeliveries, deleteOldInvitations]),
    everyMs: HOUR,
  },
});
