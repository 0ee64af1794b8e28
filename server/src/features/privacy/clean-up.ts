import { DAY, fromNow } from '../../db/time.ts';
import { deleteExpiredAdmissions } from '../../domain/accounts/admissions.ts';
import { deleteExpiredSessions } from '../../domain/accounts/sessions.ts';
import { deleteExpiredAttempts } from '../../domain/base/attempts.ts';
import { deleteFailedJobs } from '../../domain/base/job-queue.ts';
import { deleteOldKeyedCalls } from '../../domain/base/keyed-calls.ts';
import { deleteOldCharacterCounts } from '../../domain/base/metered-engine.ts';
import { deleteOldUsage } from '../../domain/base/metered-model.ts';
import { deleteOldTasks } from '../../domain/cleaning/edit-tasks.ts';
import { eraseOldMessages } from '../../domain/conversations/erase.ts';
import { deleteUnusedFaqPhotos } from '../../domain/knowledge/faq-photos.ts';
import { deleteOldRevisions } from '../../domain/knowledge/faq-revisions.ts';
import { deleteUnusedSections } from '../../domain/knowledge/faq-sections.ts';
import { deletePastNotices } from '../../domain/knowledge/notices.ts';
import { deleteUnlinkedOffers } from '../../domain/knowledge/offers.ts';
import { deleteOldVectors } from '../../domain/knowledge/stored-vectors.ts';
import { deleteUnusedTourPhotos } from '../../domain/knowledge/tour-photos.ts';
import { deleteOrphanedTranslations } from '../../domain/knowledge/translation-store.ts';
import { deleteOldStaysAndGuests } from '../../domain/stays/retention.ts';
import type { Uses } from '../services.ts';

const DELETIONS = [
  deleteExpiredSessions,
  deleteExpiredAttempts,
  deleteOldVectors,
  deleteOldRevisions,
  deletePastNotices,
  deleteUnusedFaqPhotos,
  deleteUnusedSections,
  deleteUnlinkedOffers,
  deleteOrphanedTranslations,
  deleteFailedJobs,
  deleteOldKeyedCalls,
  deleteOldUsage,
  deleteOldCharacterCounts,
  deleteUnusedTourPhotos,
  deleteExpiredAdmissions,
];

/** Deletes what has outlived the retention period, and what nothing needs any more. */
export async function cleanUp(
  { db, clock, mailer, retentionDays }: Uses<'db' | 'clock' | 'mailer' | 'retentionDays'>,
  ofFeatures: typeof DELETIONS = [],
): Promise<void> {
  if (await clock.jump()) return;
  if (retentionDays > 0) {
    const before = fromNow(-retentionDays * DAY);
    await eraseOldMessages(db, before);
    await deleteOldStaysAndGuests(db, before);
    await deleteOldTasks(db, before);
  }
  for (const deletion of [...DELETIONS, ...ofFeatures]) await deletion(db);
  await mailer.prune?.();
}
