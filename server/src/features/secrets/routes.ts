import { notFound } from '../../domain/base/errors.ts';
import { mayLeave } from '../../domain/knowledge/gate.ts';
import { describeProperty } from '../../domain/knowledge/guest-property.ts';
import { factWording } from '../../domain/knowledge/save-facts.ts';
import {
  codesAt,
  codesElsewhere,
  findSecrets,
  withPlaceholder,
} from '../../domain/knowledge/secrets.ts';
import { authorize, propertiesFor } from '../../domain/properties/permissions.ts';
import type { Routes, Uses } from '../services.ts';
import { fixSuspect, inspect, listSuspects } from './suspects.ts';

const VISITOR = { clearance: 'public' } as const;

export const secretRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/secrets', { perMinute: 120 }, async ({ caller, query: { propertyId } }) =>
    listSuspects(
      db,
      caller,
      propertyId
        ? [await authorize(db, caller, 'essentials:read', propertyId)]
        : await propertiesFor(db, caller, 'essentials:read'),
    ),
  );

  route('POST /api/secrets/:id/fix', ({ caller, params, body }) =>
    write((tx) => fixSuspect(tx, caller, params.id, body)),
  );

  route('POST /api/secrets/check', async ({ caller, body: { propertyIds, fact, ...wording } }) => {
    const homes = await propertiesFor(db, caller, 'essentials:read', propertyIds);
    if (homes.length < new Set(propertyIds).size) throw notFound('property');
    const codes = await codesAt(db, ...homes);
    const { answer } = wording;
    return {
      ...findSecrets(
        fact ? factWording(fact, answer) : wording,
        codes,
        await codesElsewhere(db, caller),
      ),
      withPlaceholder: withPlaceholder(answer, codes),
    };
  });

  route('GET /api/secrets/public/:propertyId', async ({ caller, params }) => {
    const property = await authorize(db, caller, 'essentials:read', params.propertyId);
    const texts = (await inspect(db, property, await codesElsewhere(db, caller))).flatMap(
      ({ text, suspect }) =>
        text.shown !== undefined && mayLeave(text, VISITOR, 'chat')
          ? {
              ...text,
              text: text.shown,
              suspect: suspect?.visibility === 'public' ? suspect : null,
            }
          : [],
    );
    const { hostContact = null } = await describeProperty(db, property.id, VISITOR);
    return { texts, hostContact };
  });
};
