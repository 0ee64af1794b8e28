import type { Db, Row } from '../../db/schema.ts';
import { randomReadable } from '../../db/secrets.ts';
import { draftAccount, findAccount, storeAccount } from '../../domain/accounts/accounts.ts';
import { setPassword } from '../../domain/accounts/passwords.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { reviseFaqs } from '../../domain/knowledge/faq-store.ts';
import { saveOffer } from '../../domain/knowledge/offers.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { dateAt } from '../../domain/properties/local-time.ts';
import type { Actor } from '../../domain/properties/permissions.ts';
import { createProperty } from '../../domain/properties/properties.ts';
import {
  createAccessCode,
  guestUrl,
  listAccessCodes,
  permanentCode,
  updateEmbedCode,
} from '../../domain/stays/access-codes.ts';
import { addStay } from '../../domain/stays/edit-stays.ts';
import { listStays, showStay } from '../../domain/stays/list-stays.ts';
import type { Uses } from '../../features/services.ts';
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
  tx: Tx,
  host: Row<'users'>,
  { faqs, facts, details, ...input }: Rental,
  siteUrl: string,
) {
  const existing = await tx
    .selectFrom('properties')
    .selectAll()
    .where((eb) => eb.and({ ownerId: host.id, name: input.name }))
    .executeTakeFirst();
  const property = existing ?? (await createProperty(tx, host, input));
  if (!existing) {
    await reviseFaqs(tx, { propertyId: property.id, editor: host }, () => faqs);
    await saveEssentials(tx, property.id, { facts, details });
  }
  const codes = await listAccessCodes(tx, property.id);
  const code = await permanentCode(tx, property.id, 'Demo');
  const onSite = { type: 'embed' as const, origins: [siteUrl] };
  const earlier = codes.find(({ type }) => type === 'embed');
  const embed = await (earlier
    ? updateEmbedCode(tx, { kind: 'user', id: host.id }, earlier.id, onSite)
    : createAccessCode(tx, property, onSite));
  return { property, code, embed, isNew: !existing };
}

/** A stay that is under way, however long ago the demo was last run. */
async function demoStay(tx: Tx, publicUrl: string, host: Actor, property: Row<'properties'>) {
  const [from, to] = [dateAt(property), dateAt(property, 2)];
  const propertyId = property.id;
  const near = await listStays(tx, publicUrl, host, { propertyId, from, to, status: 'confirmed' });
  const stay = { propertyId, guestName: 'Demo guest', checkIn: dateAt(property, -1), checkOut: to };
  return near[0] ?? showStay(tx, publicUrl, host, await addStay(tx, stay));
}

/** The password is new at each start: only its hash is kept, so the last one cannot be shown. */
export async function loadDemo(
  { db, write, publicUrl }: Uses<'db' | 'write' | 'publicUrl'>,
  siteUrl: string,
): Promise<Demo> {
  const password = randomReadable(14);
  const host = await demoHost(db, password);
  const actor = { kind: 'user' as const, id: host.id };
  const cottage = await write((tx) => demoRental(tx, host, COTTAGE, siteUrl));
  const flat = await write((tx) => demoRental(tx, host, FLAT, siteUrl));
  if (cottage.isNew) {
    await write((tx) => addDemoTours(tx, actor, cottage.property.id));
    const extra = { ...LATE_CHECK_OUT, propertyIds: [cottage.property.id] };
    await write((tx) => saveOffer(tx, actor, 'extra', extra));
  }
  const guestCode = cottage.code.shortId;
  return {
    username,
    password,
    stayPin: (await write((tx) => demoStay(tx, publicUrl, actor, cottage.property))).pin,
    guestUrl: guestUrl(publicUrl, guestCode),
    codes: { cottage: cottage.embed.shortId, flat: flat.embed.shortId, guestCode },
  };
}
