import { notFound } from '../../http/api-error.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty, propertyIdsOf } from '../properties/permissions.ts';
import {
  createAccessCode,
  findAccessCode,
  listAccessCodes,
  presentAccessCode,
  updateEmbedCode,
} from './access-codes.ts';
import { qrImage } from './qr-image.ts';

export function accessCodeRoutes(route: Router, { db, settings }: Context): void {
  route('GET /api/qrcode/:propertyId', async ({ caller, params }) => {
    const property = await managedProperty(db, caller.id, params.propertyId);
    const codes = await listAccessCodes(db, property.id);
    return codes.map((code) => presentAccessCode(code, settings.publicUrl));
  });

  route('POST /api/qrcode/generate', async ({ caller, body }) => {
    const property = await managedProperty(db, caller.id, body.propertyId);
    return presentAccessCode(await createAccessCode(db, property, body), settings.publicUrl);
  });

  route('PUT /api/qrcode/:id', async ({ caller, params, body }) =>
    presentAccessCode(await updateEmbedCode(db, caller.id, params.id, body), settings.publicUrl),
  );

  route('DELETE /api/qrcode/:id', async ({ caller, params }) => {
    await db
      .deleteFrom('accessCodes')
      .where('id', '=', params.id)
      .where('propertyId', 'in', propertyIdsOf(db, caller.id))
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('access code'));
    return DONE;
  });

  route('GET /api/qr-image/:shortId', async ({ params, reply }) => {
    const { url } = presentAccessCode(await findAccessCode(db, params.shortId), settings.publicUrl);
    reply.header('cache-control', 'private, max-age=3600');
    return qrImage(url);
  });
}
