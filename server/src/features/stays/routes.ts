import { serverText } from '@porchlight/shared/i18n/server-texts';
import { DAY } from '../../db/time.ts';
import { spendAttempt } from '../../domain/base/attempts.ts';
import { AppError } from '../../domain/base/errors.ts';
import { sayMoment } from '../../domain/properties/local-time.ts';
import { type Actor, authorize } from '../../domain/properties/permissions.ts';
import { addStay, editStay } from '../../domain/stays/edit-stays.ts';
import { sendForm, setLeft, stayOf } from '../../domain/stays/guest-edits.ts';
import { listStays, showStay } from '../../domain/stays/list-stays.ts';
import { mergeStays } from '../../domain/stays/merge-stays.ts';
import { unlockStay } from '../../domain/stays/unlock.ts';
import { upsertStay } from '../../domain/stays/upsert-stay.ts';
import type { Routes, Uses } from '../services.ts';
import { confirmStays } from './confirm-stays.ts';
import { listToday } from './today.ts';

const ADDRESSES_A_DAY = 5;

export const stayRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (
  route,
  { db, write, publicUrl },
) => {
  const show = (actor: Actor, id: string) => showStay(db, publicUrl, actor, id);

  route('GET /api/stays', ({ caller, query }) => listStays(db, publicUrl, caller, query));

  route('GET /api/stays/today', ({ caller }) => listToday(db, publicUrl, caller));

  route('GET /api/stays/questions', ({ caller }) =>
    listStays(db, publicUrl, caller, { hasQuestion: true }),
  );

  route('GET /api/stays/:id', ({ caller, params }) => show(caller, params.id));

  route('POST /api/stays', async ({ caller, body }) => {
    await authorize(db, caller, 'stays:write', body.propertyId);
    return show(caller, await write((tx) => addStay(tx, body)));
  });

  route('PUT /api/stays/:id', async ({ caller, params: { id }, body }) => {
    await write((tx) => editStay(tx, caller, id, body));
    return show(caller, id);
  });

  route('PUT /api/stays/external/:externalId', async ({ caller, params: { externalId }, body }) => {
    if (!externalId) throw new AppError('INVALID_INPUT', 'externalId: must not be empty');
    return show(caller, await write((tx) => upsertStay(tx, caller, externalId, body)));
  });

  route('POST /api/stays/confirm', ({ caller, body }) =>
    write((tx) => confirmStays(tx, caller, body)),
  );

  route('POST /api/stays/:id/merge', async ({ caller, params: { id }, body }) => {
    await write((tx) => mergeStays(tx, caller, id, body.otherId));
    return show(caller, id);
  });

  route('GET /api/stays/:id/welcome', async ({ caller, params, query: { language } }) => {
    const stay = await show(caller, params.id);
    const greeting = stay.guestName
      ? serverText(language, 'welcome.helloName', { name: stay.guestName })
      : serverText(language, 'welcome.hello');
    const body = serverText(language, 'welcome.body', {
      property: stay.property.name,
      link: stay.url,
      pin: stay.pin,
      time: sayMoment(stay, stay.opensAt, language),
    });
    return { message: `${greeting}\n\n${body}` };
  });

  route('POST /ai/unlock', ({ caller, body, request }) =>
    unlockStay(db, write, caller, body, request.ip),
  );

  route('POST /ai/stay/form', { perMinute: 20 }, async ({ caller, body }) => {
    const stay = stayOf(caller, 'stay');
    // Each new address is mailed the welcome.
    if (body.guestEmail && body.guestEmail !== stay.guestEmail)
      await spendAttempt(db, {
        key: `stay-address ${stay.id}`,
        tries: ADDRESSES_A_DAY,
        windowMs: DAY,
      });
    await write((tx) => sendForm(tx, stay, body));
  });

  route('POST /ai/stay/leave', { perMinute: 10 }, ({ caller, body }) =>
    write((tx) => setLeft(tx, stayOf(caller, 'booking'), body.hasLeft)),
  );
};
