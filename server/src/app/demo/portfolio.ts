import type { Shift } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { newToken } from '../../db/secrets.ts';
import {
  draftAccount,
  findAccount,
  storeAccount,
  updateProfile,
} from '../../domain/accounts/accounts.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { saveCleaner } from '../../domain/cleaning/cleaners.ts';
import { saveInstructions } from '../../domain/cleaning/instructions.ts';
import { saveReply } from '../../domain/conversations/saved-replies.ts';
import { saveOffer } from '../../domain/knowledge/offers.ts';
import { saveEssentials } from '../../domain/knowledge/save-facts.ts';
import { importSharedFaqs } from '../../domain/knowledge/share-many.ts';
import { saveRota } from '../../domain/properties/duty.ts';
import { saveGroup } from '../../domain/properties/groups.ts';
import { setPhoto } from '../../domain/properties/look.ts';
import { propertiesFor } from '../../domain/properties/permissions.ts';
import { createProperty } from '../../domain/properties/properties.ts';
import { addManager } from '../../domain/properties/team.ts';
import { permanentCode } from '../../domain/stays/access-codes.ts';
import { drawHouse } from './pictures.ts';

// Invented homes and people, enough of them to need groups, a rota and cleaners.

const TOWNS = {
  Lisbon: [
    'Ático do Chiado',
    'Alfama Terrace',
    'Azulejo Flat',
    'Bairro Alto Loft',
    'Belém Garden House',
    'Campo de Ourique Flat',
    'Casa da Graça',
    'Castelo View',
    'Estrela Studio',
    'Lapa Townhouse',
    'Mouraria Nook',
    'Príncipe Real Suite',
    'Santos Riverside',
    'Tram 28 Flat',
  ],
  Porto: [
    'Bolhão Studio',
    'Bonfim House',
    'Cedofeita Loft',
    'Clérigos Flat',
    'Douro Balcony',
    'Foz Beach House',
    'Gaia Cellar Flat',
    'Miragaia Attic',
    'Ribeira Corner',
    'São Bento Rooms',
    'Villa Serralves',
    'Vitória Terrace',
  ],
};

const FAQS = [
  {
    question: 'Where does the rubbish go?',
    answer: 'Into the street bins: yellow for plastic, blue for paper and green for glass.',
  },
  { question: 'Can we drink the tap water?', answer: 'Yes, it is safe to drink.' },
  {
    question: 'Can we leave our luggage?',
    answer: 'Yes, in the hall, from 11:00 on your first day and until 15:00 on your last.',
  },
];

const SAVED_REPLIES = [
  {
    title: 'Wi-Fi',
    text: 'Hello {{name}}, the network is {{wifiName}}, and its password is {{wifiPassword}}.',
  },
  {
    title: 'Someone is coming',
    text: 'Sorry about that, {{name}}. Someone will come by {{property}} today.',
  },
];

const STAFF = {
  Lisbon: { manager: 'Inês (demo)', cleaner: 'Rosa (demo)' },
  Porto: { manager: 'Tiago (demo)', cleaner: 'Marek (demo)' },
};

/** Its place in this list stands for a home in the day's plan. */
export const PORTFOLIO = Object.values(TOWNS).flatMap((names) =>
  names.map((name) => `${name} (demo)`),
);

/** Has no door code, so that the dashboard has one to ask for. */
const WITHOUT_CODE = 1;

async function addHome(
  tx: Tx,
  host: Row<'users'>,
  name: string,
  town: string,
  photo: Uint8Array | undefined,
): Promise<string> {
  const at = PORTFOLIO.indexOf(name);
  const { id } = await createProperty(tx, host, {
    name,
    propertyType: 'Apartment',
    location: town,
    language: 'en',
    country: 'PT',
    timeZone: 'Europe/Lisbon',
  });
  const facts = {
    address: `${at + 1} Demo Street, ${town}`,
    checkIn: at % 2 ? '15:00' : '16:00',
    checkOut: '11:00',
    wifiName: `Demo ${town}`,
    wifiPassword: `demo-sardine-${at}`,
    doorCode: at === WITHOUT_CODE ? '' : String(5130 + 37 * at),
  };
  await saveEssentials(tx, id, {
    facts: Object.fromEntries(Object.entries(facts).map(([fact, value]) => [fact, { value }])),
  });
  await permanentCode(tx, id, 'Demo');
  await setPhoto(tx, id, photo);
  await saveInstructions(tx, id, {
    note: 'The key is in the lockbox beside the meter. Its code is 0000 (demo).',
  });
  return id;
}

/** Nobody knows their password. */
async function addColleague(tx: Tx, username: string, fullName: string): Promise<string> {
  const draft = await draftAccount(tx, {
    username,
    email: `${username}@example.com`,
    password: newToken(),
  });
  const { id } = await storeAccount(tx, draft, { kind: 'manager', verified: true });
  await updateProfile(tx, id, { fullName });
  return id;
}

/** Only on the first run, so that what was changed or deleted while trying things out stays so. */
export async function addPortfolio(tx: Tx, host: SignedInUser): Promise<void> {
  if (await findAccount(tx, 'demo-lisbon')) return;
  const photos = await Promise.all(
    [20, 160, 205, 340].map(async (hue) => (await drawHouse(hue)).image),
  );
  const groupIds = [];
  const shifts: Shift[] = [];

  for (const town of ['Lisbon', 'Porto'] as const) {
    const propertyIds = [];
    for (const [at, name] of TOWNS[town].entries())
      propertyIds.push(
        await addHome(tx, host.user, `${name} (demo)`, town, photos[at % photos.length]),
      );
    const { group } = await saveGroup(tx, host, { name: `${town} (demo)`, propertyIds });
    const homes = { propertyIds: [], groupIds: [group._id] };
    const userId = await addColleague(tx, `demo-${town.toLowerCase()}`, STAFF[town].manager);
    await addManager(tx, host.id, userId, homes);
    await saveCleaner(tx, host, { name: STAFF[town].cleaner, ...homes });
    shifts.push({
      userId,
      days: [1, 2, 3, 4, 5, 6],
      from: '08:00',
      until: '17:00',
      groupIds: homes.groupIds,
    });
    groupIds.push(group._id);
  }

  const everywhere = { propertyIds: [], groupIds };
  const userId = await addColleague(tx, 'demo-evenings', 'Sam (demo)');
  await addManager(tx, host.id, userId, everywhere);
  shifts.push({ userId, days: [1, 2, 3, 4, 5, 6, 7], from: '17:00', until: '23:00', groupIds });
  // The owner's own shift covers the other homes, whose guests are then never told to wait.
  const own = (await propertiesFor(tx, host, 'shared:write')).filter(
    ({ name }) => !PORTFOLIO.includes(name),
  );
  const { group } = await saveGroup(tx, host, {
    name: 'Own homes (demo)',
    propertyIds: own.map(({ id }) => id),
  });
  shifts.push({
    userId: host.id,
    days: [1, 2, 3, 4, 5, 6, 7],
    from: '00:00',
    until: '00:00',
    groupIds: [group._id],
  });
  await saveRota(tx, host.id, {
    timeZone: 'Europe/Lisbon',
    shifts,
    night: { from: '23:00', until: '08:00' },
  });

  await importSharedFaqs(tx, host, { questions: FAQS, ...everywhere });
  const late = {
    kind: 'late-check-out',
    name: 'Late check-out',
    description: '',
    time: '13:00',
  } as const;
  await saveOffer(tx, host, 'extra', {
    ...late,
    price: { amount: 25, currency: 'EUR' },
    ...everywhere,
  });
  for (const reply of SAVED_REPLIES) await saveReply(tx, host.id, reply);
}
