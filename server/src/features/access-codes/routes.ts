import { notFound } from '../../http/api-error.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty, propertyIdsOf } from '../properties/permissions.ts';
import {
  createAccessCode,
  findAccessCode,
  listAccessCodes,
  permanentCode,
  presentAccessCode,
  updateEmbedCode,
} from './access-codes.ts';
import { qrImage } from './qr-image.ts';

export function accessCodeRoutes(route: Router, { db, bus, settings }: Context): void {
  route('GET /api/qrcode/:propertyId', async ({ caller, params }) => {
    const property = await managedProperty(db, caller.id, params.propertyId);
    const codes = await listAccessCodes(db, property.id);
    return codes.map((code) => presentAccessCode(code, settings.publicUrl));
  });

  route('POST /api/qrcode/generate', async ({ caller, body }) => {
    const property = await managedProperty(db, caller.id, body.propertyId);
    return presentAccessCode(await createAccessCode(db, property, body), settings.publicUrl);
  });

  route('POST /api/qrcode/permanent', async ({ caller, body }) => {
    const codes = [];
    for (const id of body.propertyIds)
      codes.push(await permanentCode(db, await managedProperty(db, caller.id, id)));
    return codes.map((code) => presentAccessCode(code, settings.publicUrl));
  });

  route('PUT /api/qrcode/:id', async ({ caller, params, body }) =>
    presentAccessCode(await updateEmbedCode(db, caller.id, params.id, body), settings.publicUrl),
  );

  route('DELETE /api/qrcode/:id', async ({ caller, params }) => {
    const { propertyId } = await db
      .deleteFrom('accessCodes')
      .where('stayId', 'is', null)
      .where('id', '=', params.id)
      .where('propertyId', 'in', propertyIdsOf(db, caller.id))
      .returning('propertyId')
      .executeTakeFirstOrThrow(() => notFound('access code'));
    await bus.publish(`property:${propertyId}`);
    return DONE;
  });

  route('GET /api/qr-image/:shortId', async ({ params, reply }) => {
    const { url } = presentAccessCode(await findAccessCode(db, params.shortId), settings.publicUrl);
    reply.header('cache-control', 'private, max-age=3600');
    return qrImage(url);
  });
}
