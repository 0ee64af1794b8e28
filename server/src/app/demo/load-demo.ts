import type { Stay } from '@porchlight/shared/contract';
import { iconFrom } from '../../adapters/photo-processor.ts';
import type { Db, Row } from '../../db/schema.ts';
import { randomReadable } from '../../db/secrets.ts';
import { draftAccount, findAccount, storeAccount } from '../../domain/accounts/accounts.ts';
import { setPassword } from '../../domain/accounts/passwords.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { listCleaners } from '../../domain/cleaning/cleaners.ts';
import { reviseFaqs } from '../../domain/knowledge/faq-store.ts';
import { saveOffer } from '../../domain/knowledge/offers.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { setColor, setLogo, setPhoto } from '../../domain/properties/look.ts';
import type { UserActor } from '../../domain/properties/permissions.ts';
import { createProperty, updateGuestPage } from '../../domain/properties/properties.ts';
import {
  arrivalCode,
  createAccessCode,
  guestUrl,
  listAccessCodes,
  permanentCode,
  updateEmbedCode,
} from '../../domain/stays/access-codes.ts';
import type { Uses } from '../../features/services.ts';
import { drawHouse, drawLogo } from './pictures.ts';
import { addPortfolio } from './portfolio.ts';
import { BRAND_COLOR, COTTAGE, EXTRAS, FLAT, NEIGHBOURS, type Rental } from './rentals.ts';
import { addDemoStays } from './stays.ts';
import { addDemoTours } from './tours.ts';
import { addWorkingDay } from './working-day.ts';

export interface Demo {
  guestUrl: string;
  arrivalUrl: string;
  cleanerUrl?: string | null;
  /** By their phase. */
  stays: Partial<Record<string, Stay>>;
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
  { faqs, facts, details, opensHoursBefore, ...input }: Rental,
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
    await saveEssentials(tx, property.id, { facts, details, opensHoursBefore });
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

/** Only for the homes that this run has added. */
async function furnish(tx: Tx, host: UserActor, homes: Row<'properties'>[]): Promise<void> {
  const propertyIds = homes.map(({ id }) => id);
  for (const [at, id] of propertyIds.entries()) {
    await setPhoto(tx, id, (await drawHouse(185 + 12 * at)).image);
    await updateGuestPage(tx, id, { reviewUrl: 'https://example.com/review' });
  }
  await addDemoTours(tx, host, propertyIds);
  for (const extra of EXTRAS) await saveOffer(tx, host, 'extra', { ...extra, propertyIds });
  const { thumbnail } = await drawLogo(BRAND_COLOR);
  await setLogo(tx, host.id, { image: thumbnail, icon: await iconFrom(thumbnail) });
  await setColor(tx, host.id, BRAND_COLOR);
}

/** The password is new at each start: only its hash is kept, so the last one cannot be shown. */
export async function loadDemo(
  services: Uses<'db' | 'write' | 'publicUrl'>,
  siteUrl: string,
): Promise<Demo> {
  const { db, write, publicUrl } = services;
  const password = randomReadable(14);
  const host = await demoHost(db, password);
  const actor: SignedInUser = { kind: 'user', id: host.id, user: host, sessionHash: '' };
  const cottage = await write((tx) => demoRental(tx, host, COTTAGE, siteUrl));
  const flat = await write((tx) => demoRental(tx, host, FLAT, siteUrl));
  const onTheLane = [cottage];
  for (const rental of NEIGHBOURS)
    onTheLane.push(await write((tx) => demoRental(tx, host, rental, siteUrl)));
  const added = onTheLane.flatMap(({ property, isNew }) => (isNew ? property : []));
  if (added.length > 0) await write((tx) => furnish(tx, actor, added));
  await write((tx) => addPortfolio(tx, actor));
  await addWorkingDay(services, actor);
  const [cleaner] = (await listCleaners(db, publicUrl, actor)).toReversed();

  const homes = onTheLane.map(({ property }) => property);
  const guestCode = cottage.code.shortId;
  return {
    username,
    password,
    cleanerUrl: cleaner?.url,
    stays: await write((tx) => addDemoStays(tx, publicUrl, actor, homes)),
    arrivalUrl: guestUrl(publicUrl, (await arrivalCode(db, cottage.property.id)).shortId),
    guestUrl: guestUrl(publicUrl, guestCode),
    codes: { cottage: cottage.embed.shortId, flat: flat.embed.shortId, guestCode },
  };
}
