import type { Db, Row } from '../../db/schema.ts';
import { randomReadable } from '../../db/secrets.ts';
import {
  createAccessCode,
  listAccessCodes,
  presentAccessCode,
  updateEmbedCode,
} from '../../features/access-codes/access-codes.ts';
import { draftAccount, findAccount, storeAccount } from '../../features/auth/accounts.ts';
import { setPassword } from '../../features/auth/change-password.ts';
import type { Context } from '../../features/context.ts';
import { replaceFaqs } from '../../features/faqs/faq-store.ts';
import { createProperty } from '../../features/properties/edit-properties.ts';
import { COTTAGE, FLAT, type Rental } from './rentals.ts';
import { addDemoTours } from './tours.ts';

export interface Demo {
  guestUrl: string;
  /** Short ids for the demo site. */
  codes: { cottage: string; flat: string; guestCode: string };
  username: string;
  password: string;
}

const username = 'demo-host';

async function demoHost(db: Db, password: string): Promise<Row<'users'>> {
  const existing = await findAccount(db, username);
  if (existing) {
    await setPassword(db, existing.id, password);
    return existing;
  }
  const draft = await draftAccount(db, { username, email: 'demo-host@example.com', password });
  return storeAccount(db, draft, { kind: 'admin', verified: true });
}

/** Adds a rental unless an earlier run did, so that edits made while trying things out stay. */
async function demoRental(db: Db, host: Row<'users'>, { faqs, ...input }: Rental, siteUrl: string) {
  const existing = await db
    .selectFrom('properties')
    .selectAll()
    .where((eb) => eb.and({ ownerId: host.id, name: input.name }))
    .executeTakeFirst();
  const property = existing ?? (await createProperty(db, host, input));
  if (!existing) await replaceFaqs(db, property.id, faqs);
  const codes = await listAccessCodes(db, property.id);
  const code =
    codes.find(({ type, expiresAt }) => type === 'qrcode' && !expiresAt) ??
    (await createAccessCode(db, property, { type: 'qrcode', label: 'Demo' }));
  const onSite = { type: 'embed' as const, origins: [siteUrl] };
  const earlier = codes.find(({ type }) => type === 'embed');
  const embed = await (earlier
    ? updateEmbedCode(db, host.id, earlier.id, onSite)
    : createAccessCode(db, property, onSite));
  return { property, code, embed, isNew: !existing };
}

/** The password is new at each start: only its hash is kept, so the last one cannot be shown. */
export async function loadDemo({ db, settings }: Context, siteUrl: string): Promise<Demo> {
  const password = randomReadable(14);
  const host = await demoHost(db, password);
  const cottage = await demoRental(db, host, COTTAGE, siteUrl);
  const flat = await demoRental(db, host, FLAT, siteUrl);
  if (cottage.isNew) await addDemoTours(db, host.id, cottage.property.id);
  return {
    username,
    password,
    guestUrl: presentAccessCode(cottage.code, settings.publicUrl).url,
    codes: {
      cottage: cottage.embed.shortId,
      flat: flat.embed.shortId,
      guestCode: cottage.code.shortId,
    },
  };
}
