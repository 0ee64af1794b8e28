import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { contract, type Property } from '@porchlight/shared/contract';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { channelsOf } from '../../domain/accounts/alert-settings.ts';
import { presentUser } from '../../domain/accounts/present-user.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { listCleaners } from '../../domain/cleaning/cleaners.ts';
import { instructionsAt } from '../../domain/cleaning/instructions.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { messagesOf } from '../../domain/conversations/history.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { listSavedReplies } from '../../domain/conversations/saved-replies.ts';
import { notesOn } from '../../domain/conversations/teamwork.ts';
import { extrasAt } from '../../domain/knowledge/extras.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { listNotices } from '../../domain/knowledge/notices.ts';
import { listSharedFaqs } from '../../domain/knowledge/shared-faqs.ts';
import { sourcesAt } from '../../domain/knowledge/sources-at.ts';
import { templatesOf } from '../../domain/knowledge/templates.ts';
import { readLocalTours } from '../../domain/knowledge/tours.ts';
import { readTranslations } from '../../domain/knowledge/translations.ts';
import { rotaOf } from '../../domain/properties/duty.ts';
import { presentEssentials } from '../../domain/properties/essentials.ts';
import { listGroups } from '../../domain/properties/groups.ts';
import { listProperties } from '../../domain/properties/list-properties.ts';
import { propertyIdsFor } from '../../domain/properties/permissions.ts';
import { listAccessCodes, presentAccessCode } from '../../domain/stays/access-codes.ts';
import { listCalendars } from '../../domain/stays/calendars.ts';
import { listStays } from '../../domain/stays/list-stays.ts';
import type { Uses } from '../services.ts';

type Text = AsyncGenerator<string>;

/** An object as JSON, with one more field whose items are written as they are read. */
async function* withList<Item>(
  fields: object,
  name: string,
  items: Item[],
  write: (item: Item) => Text,
): Text {
  yield `${JSON.stringify(fields).slice(0, -1)},"${name}":[`;
  for (const [at, item] of items.entries()) {
    // SQLite answers at once, so other requests would otherwise get no turn.
    await nextTurn();
    if (at > 0) yield ',';
    yield* write(item);
  }
  yield ']}';
}

async function* exportThread(db: Db, { id, email }: Pick<Row<'threads'>, 'id' | 'email'>): Text {
  const rows = await messagesOf(db, id).orderBy('position').execute();
  yield JSON.stringify({
    _id: id,
    email,
    messages: rows.map(presentToHost),
    notes: (await notesOn(db, id, '')).map(({ author, text, createdAt }) => ({
      author,
      text,
      createdAt,
    })),
  });
}

/** Those that are not on an FAQ already. */
async function translationsAt(db: Db, property: Row<'properties'>) {
  const sources = await sourcesAt(db, property);
  const translations = await readTranslations(db, sources, LANGUAGES);
  return sources.flatMap((source) =>
    LANGUAGES.flatMap((language) => {
      const { state, parts } = translations({ ...source, own: undefined }, language);
      return parts ? { kind: source.kind, original: source.parts, language, state, parts } : [];
    }),
  );
}

async function* exportProperty(
  { db, publicUrl }: Uses<'db' | 'publicUrl'>,
  caller: SignedInUser,
  property: Property,
): Text {
  const propertyId = property._id;
  const own = propertyIdsFor(db, caller, 'property:export', propertyId);
  const row = await db
    .selectFrom('properties')
    .selectAll()
    .where('id', 'in', own)
    .executeTakeFirst();
  if (!row) return yield JSON.stringify(property);
  const { facts, ...settings } = contract['GET /api/essentials/:propertyId'].response.parse(
    presentEssentials(row),
  );
  const codes = await listAccessCodes(db, propertyId);
  const requests = await db
    .selectFrom('requests')
    .select(['kind', 'title', 'note', 'price', 'total', 'status', 'createdAt', 'decidedAt'])
    .where('propertyId', '=', propertyId)
    .execute();
  const threads = await db
    .selectFrom('threads')
    .select(['id', 'email'])
    .where('propertyId', '=', propertyId)
    .where('startedAt', 'is not', null)
    .orderBy('id')
    .execute();
  const fields = {
    ...property,
    ...settings,
    essentials: facts,
    arrivalForm: row.arrivalForm,
    reviewUrl: row.reviewUrl,
    notices: await listNotices(db, row),
    cleaning: await instructionsAt(db, propertyId),
    tasks: await listTasks(db, [propertyId]),
    stays: await listStays(db, publicUrl, caller, { propertyId }),
    faqs: await readFaqs(db, propertyId),
    accessCodes: codes.map((code) => presentAccessCode(code, publicUrl)),
    tours: await readLocalTours(db, publicUrl, caller, { propertyId }),
    extras: await extrasAt(db, [propertyId]),
    translations: await translationsAt(db, row),
    requests: requests.map((request) => ({ ...request, price: fromJson(request.price) ?? null })),
  };
  yield* withList(fields, 'conversations', threads, (thread) => exportThread(db, thread));
}

/** The account and all that it owns. A property that it only manages is its owner's to export. */
export async function exportAccount(
  services: Uses<'db' | 'publicUrl'>,
  caller: SignedInUser,
): Promise<Readable> {
  const { db, publicUrl } = services;
  const all = await listProperties(db, caller);
  const isOwned = ({ owner }: Property) => owner._id === caller.id;
  const { email, webhook, devices } = await channelsOf(db, caller.id);
  const fields = {
    exportedAt: now(),
    account: presentUser(caller.user),
    alerts: { email, webhookUrl: webhook?.url ?? null, devices: devices.length },
    sharedFaqs: await listSharedFaqs(db, caller.id),
    templates: contract['GET /api/templates'].response.parse(await templatesOf(db, caller.id)),
    calendars: await listCalendars(db, caller),
    groups: await listGroups(db, caller),
    rota: await rotaOf(db, caller.id),
    cleaners: contract['GET /api/cleaners'].response.parse(
      await listCleaners(db, publicUrl, caller),
    ),
    savedReplies: (await listSavedReplies(db, caller.id)).filter(({ isMine }) => isMine),
    manages: all.filter((it) => !isOwned(it)).map(({ _id, name }) => ({ _id, name })),
  };
  const text = withList(fields, 'properties', all.filter(isOwned), (it) =>
    exportProperty(services, caller, it),
  );
  return Readable.from(text, { objectMode: false });
}
