import { setImmediate as nextTurn } from 'node:timers/promises';
import { authorize } from '../../domain/properties/permissions.ts';
import {
  createAccessCode,
  deleteAccessCode,
  findAccessCode,
  guestUrl,
  type ListedCode,
  listAccessCodes,
  permanentCode,
  presentAccessCode,
  updateEmbedCode,
} from '../../domain/stays/access-codes.ts';
import type { Routes, Uses } from '../services.ts';
import { qrImage } from './qr-image.ts';

export const accessCodeRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (
  route,
  { db, write, publicUrl },
) => {
  const present = (code: ListedCode) => presentAccessCode(code, publicUrl);

  route('GET /api/qrcode/:propertyId', async ({ caller, params }) => {
    const property = await authorize(db, caller, 'codes:read', params.propertyId);
    return (await listAccessCodes(db, property.id)).map(present);
  });

  route('POST /api/qrcode/generate', async ({ caller, body }) => {
    const property = await authorize(db, caller, 'codes:write', body.propertyId);
    return present(await createAccessCode(db, property, body));
  });

  route('POST /api/qrcode/permanent', async ({ caller, body }) => {
    const codes = [];
    for (const id of body.propertyIds) {
      await authorize(db, caller, 'codes:write', id);
      codes.push(await write((tx) => permanentCode(tx, id)));
      await nextTurn();
    }
    return codes.map(present);
  });

  route('PUT /api/qrcode/:id', async ({ caller, params, body }) =>
    present(await updateEmbedCode(db, caller, params.id, body)),
  );

  route('DELETE /api/qrcode/:id', ({ caller, params }) =>
    write((tx) => deleteAccessCode(tx, caller, params.id)),
  );

  route('GET /api/qr-image/:shortId', async ({ params, reply }) => {
    const url = guestUrl(publicUrl, (await findAccessCode(db, params.shortId)).shortId);
    reply.header('cache-control', 'private, max-age=3600');
    return qrImage(url);
  });
};
