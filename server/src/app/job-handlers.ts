import { DAY, HOUR, MINUTE } from '../db/time.ts';
import { deliverAlert } from '../features/alerts/deliver-alert.ts';
import { remind } from '../features/alerts/escalate.ts';
import { queueDueCalendars, syncCalendar } from '../features/calendars/sync-calendar.ts';
import { mailGuest } from '../features/inbox/mail-guest.ts';
import { translateMessage } from '../features/inbox/translate-message.ts';
import type { Handlers } from '../features/jobs/runner.ts';
import { tidy } from '../features/privacy/retention.ts';
import { dailyBackup } from '../features/system/daily-backup.ts';

export const JOB_HANDLERS: Handlers = {
  alert: { run: deliverAlert },
  remind: { run: remind },
  'mail-guest': { run: mailGuest },
  translate: { run: translateMessage, isBulk: true },
  'sync-calendar': { run: syncCalendar, isBulk: true },
  calendars: { run: queueDueCalendars, everyMs: MINUTE },
  // Not at once: a new installation has nothing to keep yet.
  backup: { run: dailyBackup, everyMs: DAY, firstAfterMs: 15 * MINUTE },
  tidy: { run: tidy, everyMs: HOUR },
};
