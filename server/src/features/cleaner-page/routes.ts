import { LIMITS } from '@porchlight/shared/rules/limits';
import { DAY } from '../../db/time.ts';
import { spendAttempt } from '../../domain/base/attempts.ts';
import { notFound } from '../../domain/base/errors.ts';
import { addTask, attachTaskPhoto, editTask } from '../../domain/cleaning/edit-tasks.ts';
import { showTask } from '../../domain/cleaning/list-tasks.ts';
import { recordProgress } from '../../domain/cleaning/turnovers.ts';
import { readPhotoUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';
import { admitCleaner } from './admit-cleaner.ts';
import { showPage } from './show-page.ts';
import { writeCalendar } from './write-calendar.ts';

export const cleanerPageRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (route, services) => {
  const { db, write } = services;
  const cleanerWith = (token: string) => admitCleaner(db, 'token', token);

  route('GET /api/clean/:token', async ({ params }) =>
    showPage(services, await cleanerWith(params.token)),
  );

  route('POST /api/clean/:token/turnover', async ({ params, body }) => {
    const { propertyIds, name } = await cleanerWith(params.token);
    await write((tx) => recordProgress(tx, propertyIds, body.turnoverId, name, body));
  });

  route('POST /api/clean/:token/task', async ({ params, body: { taskId, isDone } }) => {
    const { id, propertyIds, name } = await cleanerWith(params.token);
    await write(async (tx) => {
      const task = await showTask(tx, propertyIds, taskId);
      if (task.cleaner?._id !== id) throw notFound('task');
      await editTask(tx, task, name, { isDone });
    });
  });

  route('POST /api/clean/:token/problem', { perMinute: 30 }, async ({ params, body }) => {
    const { id, propertyIds, name } = await cleanerWith(params.token);
    const { propertyId } = body;
    if (!propertyIds.includes(propertyId)) throw notFound('property');
    await spendAttempt(db, { key: `problems ${id}`, tries: LIMITS.problemsPerDay, windowMs: DAY });
    return write(async (tx) => {
      const taskId = await addTask(tx, { ...body, reportedBy: name, reporterId: id });
      tx.record({ type: 'problem.reported', propertyId, taskId });
      return { _id: taskId };
    });
  });

  route('POST /api/clean/:token/photo', { perMinute: 30 }, async ({ params, query, request }) => {
    const { id } = await cleanerWith(params.token);
    const { image } = await readPhotoUpload(request);
    await write((tx) => attachTaskPhoto(tx, id, query.taskId, image));
  });

  route('GET /api/cleaner-calendars/:file', async ({ params }) =>
    writeCalendar(db, await admitCleaner(db, 'calendarToken', params.file.replace(/\.ics$/, ''))),
  );
};
