import { iconFrom } from '../../adapters/photo-processor.ts';
import type { Row } from '../../db/schema.ts';
import { moveFaq, sectionsAt } from '../../domain/knowledge/faq-sections.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { lookOf, readPicture, setColor, setLogo, setPhoto } from '../../domain/properties/look.ts';
import { authorize, can } from '../../domain/properties/permissions.ts';
import { updateGuestPage } from '../../domain/properties/properties.ts';
import { arrivalCode, guestUrl } from '../../domain/stays/access-codes.ts';
import { readPhotoUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';

const UPLOADING = { perMinute: 60 };

export const guestPageRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (
  route,
  { db, write, publicUrl },
) => {
  const present = async (property: Row<'properties'>) => ({
    ...property,
    ...(await lookOf(db, property)),
  });

  route('GET /api/guest-page/:propertyId', async ({ caller, params }) =>
    present(await authorize(db, caller, 'essentials:read', params.propertyId)),
  );

  route('PUT /api/guest-page/:propertyId', async ({ caller, params, body }) => {
    const { id } = await authorize(db, caller, 'essentials:write', params.propertyId);
    return present(await write((tx) => updateGuestPage(tx, id, body)));
  });

  route(
    'POST /api/guest-page/:propertyId/photo',
    UPLOADING,
    async ({ caller, params, request }) => {
      const { id } = await authorize(db, caller, 'essentials:write', params.propertyId);
      const { image } = await readPhotoUpload(request);
      await write((tx) => setPhoto(tx, id, image));
    },
  );

  route('DELETE /api/guest-page/:propertyId/photo', async ({ caller, params }) => {
    const { id } = await authorize(db, caller, 'essentials:write', params.propertyId);
    await write((tx) => setPhoto(tx, id));
  });

  route('POST /api/guest-page/:propertyId/arrival-link', async ({ caller, params }) => {
    const { id } = await authorize(db, caller, 'codes:write', params.propertyId);
    const code = await arrivalCode(db, id);
    return { _id: code.id, url: guestUrl(publicUrl, code.shortId) };
  });

  route('GET /api/guest-page/:propertyId/sections', async ({ caller, params }) => {
    const { id } = await authorize(db, caller, 'knowledge:read', params.propertyId);
    const placeOf = await sectionsAt(db, id);
    const isOwner = await can(db, caller, 'shared:write', id);
    return (await readFaqs(db, id)).map((faq) => ({
      ...faq,
      ...placeOf(faq),
      canMove: isOwner || !faq.shared,
    }));
  });

  route('PUT /api/guest-page/:propertyId/sections', ({ caller, params, body }) =>
    write((tx) => moveFaq(tx, caller, params.propertyId, body)),
  );

  route('PUT /api/brand', ({ caller, body }) => write((tx) => setColor(tx, caller.id, body.color)));

  route('POST /api/brand/logo', UPLOADING, async ({ caller, request }) => {
    const { thumbnail } = await readPhotoUpload(request);
    const logo = { image: thumbnail, icon: await iconFrom(thumbnail) };
    await write((tx) => setLogo(tx, caller.id, logo));
  });

  route('DELETE /api/brand/logo', ({ caller }) => write((tx) => setLogo(tx, caller.id)));

  route('GET /api/pictures/:id', async ({ params, reply }) => {
    const image = await readPicture(db, params.id);
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return image;
  });
};
