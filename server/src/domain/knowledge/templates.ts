import { isDeepStrictEqual } from 'node:util';
import type { Template, TemplateInput } from '@porchlight/shared/contract';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { readyText } from '@porchlight/shared/i18n/timed-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { READY_TEMPLATES, type ReadyTemplate } from '@porchlight/shared/rules/templates';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { recordForOwned } from '../accounts/accounts.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, accountFull, notFound } from '../base/errors.ts';
import { groupsOf, groupsOfEach, linkGroups, type Move, setGroups } from '../properties/groups.ts';
import { propertiesFor, type UserActor } from '../properties/permissions.ts';
import { factsOf } from '../properties/properties.ts';
import { codesAt } from './secrets.ts';

/** With the time from which it has had its present schedule. */
export type OwnedTemplate = Template & { timedAt: string };

type Timing = Pick<TemplateInput, 'anchor' | 'days' | 'at'>;

const READY_TIMES: Record<ReadyTemplate, Timing> = {
  welcome: { anchor: 'checkIn', days: -3, at: '10:00' },
  arrival: { anchor: 'checkIn', days: 0, at: '09:00' },
  morning: { anchor: 'checkIn', days: 1, at: '09:30' },
  eve: { anchor: 'checkOut', days: -1, at: '18:00' },
  thanks: { anchor: 'checkOut', days: 1, at: '10:00' },
};

const asItComes = (ready: ReadyTemplate): TemplateInput => ({
  ...READY_TIMES[ready],
  name: '',
  texts: {},
  propertyIds: null,
  groupIds: [],
  isOn: true,
});

function present(_id: string, details: TemplateInput, timedAt = ''): OwnedTemplate {
  const ready = READY_TEMPLATES.find((name) => name === _id) ?? null;
  const readyTexts = ready
    ? LANGUAGES.map((language) => [language, readyText(language, ready)])
    : [];
  return { ...details, _id, ready, readyTexts: Object.fromEntries(readyTexts), timedAt };
}

/** The ready ones, and then the owner's own. */
export async function templatesOf(db: Db, ownerId: string): Promise<OwnedTemplate[]> {
  const rows = await db
    .selectFrom('templates')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .orderBy('id')
    .execute();
  const groupsOfTemplate = await groupsOfEach(db, ownerId, 'template');
  const stored = rows.map(({ id, details, timedAt }) =>
    present(id, { ...fromJson(details), groupIds: groupsOfTemplate(id) }, timedAt),
  );
  return [
    ...READY_TEMPLATES.map(
      (name) => stored.find(({ ready }) => ready === name) ?? present(name, asItComes(name)),
    ),
    ...stored.filter(({ ready }) => !ready),
  ];
}

const scheduleOf = ({ anchor, days, at, propertyIds, isOn }: TemplateInput) => [
  anchor,
  days,
  at,
  propertyIds,
  isOn,
];

async function store(
  tx: Tx,
  ownerId: string,
  id: string,
  details: TemplateInput,
  before?: OwnedTemplate,
) {
  const isOnSchedule = before && isDeepStrictEqual(scheduleOf(before), scheduleOf(details));
  const row = { details: toJson(details), timedAt: isOnSchedule ? before.timedAt : now() };
  await tx
    .insertInto('templates')
    .values({ ...row, ownerId, id })
    .onConflict((conflict) => conflict.columns(['ownerId', 'id']).doUpdateSet(row))
    .execute();
  await recordForOwned(tx, ownerId, 'templates.updated');
  return present(id, details, row.timedAt);
}

/** A shorter one is too likely to be an ordinary word of a text. */
const MIN_SECRET = 4;

/** What a home's essentials hold, beside the door code, that a message must not repeat. */
export function secretFacts(home: Pick<Row<'properties'>, 'facts'>): string[] {
  const { wifiPassword, access } = factsOf(home);
  return [
    wifiPassword?.visibility !== 'public' && wifiPassword,
    access?.visibility === 'stay' && access,
  ].flatMap((fact) => (fact && fact.value.length >= MIN_SECRET ? fact.value : []));
}

/** Adds a template, or replaces `existingId`. */
export async function saveTemplate(
  tx: Tx,
  owner: UserActor,
  { groupIds, ...input }: TemplateInput,
  existingId?: string,
): Promise<Template> {
  const all = await templatesOf(tx, owner.id);
  const before = all.find(({ _id }) => _id === existingId);
  if (existingId && !before) throw notFound('template');
  if (!before && all.length >= LIMITS.templates)
    throw accountFull(LIMITS.templates, 'timed messages');
  const texts = Object.values(input.texts);
  if (!before?.ready && !(input.name && texts.length > 0))
    throw new AppError(
      'INVALID_INPUT',
      'name, texts: a message of your own needs a name and a text.',
    );

  const subject = { ownerId: owner.id, kind: 'template', id: existingId ?? newId() } as const;
  if (!input.propertyIds) await setGroups(tx, subject, []);
  const wanted =
    input.propertyIds &&
    (await linkGroups(
      tx,
      subject,
      { propertyIds: input.propertyIds, groupIds },
      before?.propertyIds ?? [],
    ));
  const homes = await propertiesFor(tx, owner, 'shared:write', wanted ?? undefined);
  const isOwn = (id: string) => homes.some((home) => home.id === id);
  // One that it had, and that was deleted since, is dropped without a word.
  if (input.propertyIds?.some((id) => !isOwn(id) && !before?.propertyIds?.includes(id)))
    throw notFound('property');
  const codes = await codesAt(tx, ...homes);
  const secrets = homes.flatMap(secretFacts);
  if (texts.some((text) => codes.find(text).length > 0 || secrets.some((it) => text.includes(it))))
    throw new AppError(
      'TEMPLATE_HOLDS_CODE',
      'texts: a door code, the way in and the Wi-Fi password are never mailed. The link shows them.',
    );
  const propertyIds = wanted?.filter(isOwn) ?? null;
  const saved = await store(tx, owner.id, subject.id, { ...input, propertyIds }, before);
  return { ...saved, groupIds: await groupsOf(tx, subject) };
}

export async function deleteTemplate(tx: Tx, ownerId: string, id: string): Promise<void> {
  const before = (await templatesOf(tx, ownerId)).find(({ _id }) => _id === id);
  if (!before) throw notFound('template');
  await setGroups(tx, { ownerId, kind: 'template', id }, []);
  if (before.ready) await store(tx, ownerId, id, asItComes(before.ready), before);
  else
    await tx
      .deleteFrom('templates')
      .where((eb) => eb.and({ ownerId, id }))
      .execute();
}

export async function moveTemplate(
  tx: Tx,
  owner: UserActor,
  id: string,
  { joined, left }: Move,
): Promise<void> {
  const template = (await templatesOf(tx, owner.id)).find(({ _id }) => _id === id);
  if (!template?.propertyIds) return;
  const { name, texts, anchor, days, at, isOn } = template;
  const propertyIds = [...template.propertyIds.filter((it) => !left.includes(it)), ...joined];
  await saveTemplate(tx, owner, { name, texts, anchor, days, at, isOn, propertyIds }, id);
}
