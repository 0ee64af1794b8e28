import type { Db, Row } from '../../db/schema.ts';
import { randomReadable } from '../../db/secrets.ts';
import {
  createAccessCode,
  listAccessCodes,
  permanentCode,
  presentAccessCode,
  updateEmbedCode,
} from '../../features/access-codes/access-codes.ts';
import { draftAccount, findAccount, storeAccount } from '../../features/auth/accounts.ts';
import { setPassword } from '../../features/auth/change-password.ts';
import type { Context } from '../../features/context.ts';
import { saveEssentials } from '../../features/essentials/essentials.ts';
import { replaceFaqs } from '../../features/faqs/faq-store.ts';
import { createProperty } from '../../features/properties/edit-properties.ts';
import { dateAt } from '../../features/properties/local-time.ts';
import { saveExtra } from '../../features/requests/extras.ts';
import { addStay } from '../../features/stays/edit-stays.ts';
import { listStays, showStay } from '../../features/stays/list-stays.ts';
import { COTTAGE, FLAT, LATE_CHECK_OUT, type Rental } from './rentals.ts';
import { addDemoTours } from './tours.ts';

export interface Demo {
  guestUrl: string;
  stayPin: string;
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
async function demoRental(
  db: Db,
  host: Row<'users'>,
  { faqs, facts, ...input }: Rental,
  siteUrl: string,
) {
  const existing = await db
    .selectFrom('properties')
    .selectAll()
    .where((eb) => eb.and({ ownerId: host.id, name: input.name }))
    .executeTakeFirst();
  const property = existing ?? (await createProperty(db, host, input));
  if (!existing) {
    await replaceFaqs(db, { propertyId: property.id, editor: host }, faqs);
    await db.transaction().execute((tx) => saveEssentials(tx, property.id, { facts }));
  }
  const codes = await listAccessCodes(db, property.id);
  const code = await permanentCode(db, property, 'Demo');
  const onSite = { type: 'embed' as const, origins: [siteUrl] };
  const earlier = codes.find(({ type }) => type === 'embed');
  const embed = await (earlier
    ? updateEmbedCode(db, host.id, earlier.id, onSite)
    : createAccessCode(db, property, onSite));
  return { property, code, embed, isNew: !existing };
}

/** A stay that is under way, however long ago the demo was last run. */
async function demoStay(context: Context, host: Row<'users'>, property: Row<'properties'>) {
  const [from, to] = [dateAt(property), dateAt(property, 2)];
  const propertyId = property.id;
  const near = await listStays(context, host.id, { propertyId, from, to, status: 'confirmed' });
  if (near[0]) return near[0];
  const stay = { propertyId, guestName: 'Demo guest', checkIn: dateAt(property, -1), checkOut: to };
  return showStay(context, host.id, await addStay(context.db, stay));
}

/** The password is new at each start: only its hash is kept, so the last one cannot be shown. */
export async function loadDemo(context: Context, siteUrl: string): Promise<Demo> {
  const { db, settings } = context;
  const password = randomReadable(14);
  const host = await demoHost(db, password);
  const cottage = await demoRental(db, host, COTTAGE, siteUrl);
  const flat = await demoRental(db, host, FLAT, siteUrl);
  if (cottage.isNew) {
    await addDemoTours(db, host.id, cottage.property.id);
    await saveExtra(db, host.id, { ...LATE_CHECK_OUT, propertyIds: [cottage.property.id] });
  }
  return {
    username,
    password,
    stayPin: (await demoStay(context, host, cottage.property)).pin,
    guestUrl: presentAccessCode(cottage.code, settings.publicUrl).url,
    codes: {
      cottage: cottage.embed.shortId,
      flat: flat.embed.shortId,
      guestCode: cottage.code.shortId,
    },
  };
}
