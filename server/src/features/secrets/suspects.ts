import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Parsed, Suspect } from '@porchlight/shared/contract';
import { isFreeText } from '@porchlight/shared/rules/facts';
import { type KnownCodes, replaceSpans } from '../../assistant/codes/known-codes.ts';
import type { Db, Row } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { AppError } from '../../domain/base/errors.ts';
import { BLANK, maskCodes } from '../../domain/knowledge/gate.ts';
import { harmlessTextsOf, markHarmless } from '../../domain/knowledge/harmless-texts.ts';
import { type HostText, hostTextsAt, isOffer } from '../../domain/knowledge/host-texts.ts';
import {
  allOf,
  codesAt,
  codesElsewhere,
  type Finding,
  findSecrets,
  withPlaceholder,
} from '../../domain/knowledge/secrets.ts';
import { type Actor, authorize } from '../../domain/properties/permissions.ts';
import { lockProperty } from '../../domain/properties/properties.ts';

type Property = Row<'properties'>;

function fixesFor(text: HostText, { known }: Finding): Suspect['fixes'] {
  if (isOffer(text)) return ['blank'];
  const takesPlaceholder = text.kind !== 'fact' || isFreeText(text.key);
  return [
    ...(text.visibility === 'stay' ? [] : (['restrict'] as const)),
    ...(known.length > 0 && takesPlaceholder ? (['placeholder'] as const) : []),
  ];
}

function suspectIn(text: HostText, finding: Finding, property: Property): Suspect | undefined {
  const { kind, key, title, wording, overridesSecret } = text;
  // The gate blanks the known codes in an offer.
  const isBlanked = isOffer(text) && finding.guessed.length === 0;
  const visibility = isBlanked ? 'stay' : text.visibility;
  const isSuspect =
    visibility === 'stay' ? finding.known.length > 0 : allOf(finding).length > 0 || overridesSecret;
  if (!isSuspect) return undefined;

  // It changes with the text, so that a tap never decides on words that the host has not seen.
  const place = text.isShared ? '' : property.id;
  const words = [wording.question, wording.answer, wording.translations];
  return {
    ...finding,
    _id: digest(JSON.stringify([kind, key, place, visibility, words, allOf(finding).sort()])),
    kind,
    key,
    title,
    text: wording.answer,
    visibility,
    properties: [{ _id: property.id, name: property.name }],
    fixes: fixesFor(text, finding),
  };
}

/** A home's texts, each with what is suspect about it, if anything. */
export async function inspect(db: Db, property: Property, elsewhere: KnownCodes) {
  const codes = await codesAt(db, property);
  const harmless = await harmlessTextsOf(db, property.ownerId);
  const inspected: { text: HostText; suspect: Suspect | undefined }[] = [];
  for (const text of await hostTextsAt(db, property)) {
    const suspect = suspectIn(text, findSecrets(text.wording, codes, elsewhere), property);
    inspected.push({ text, suspect: suspect && harmless.has(suspect._id) ? undefined : suspect });
    await nextTurn();
  }
  return inspected;
}

/** What several homes share is listed once, with the homes at which it is worst. */
export async function listSuspects(
  db: Db,
  actor: Actor,
  properties: Property[],
): Promise<Suspect[]> {
  const elsewhere = await codesElsewhere(db, actor);
  const found = new Map<string, Suspect>();
  for (const property of properties) {
    for (const { text, suspect } of await inspect(db, property, elsewhere)) {
      if (!suspect) continue;
      const key = text.isShared ? `${text.kind} ${text.key}` : suspect._id;
      const twin = found.get(key);
      if (twin?.visibility === suspect.visibility) twin.properties.push(...suspect.properties);
      else if (!twin || twin.visibility === 'stay') found.set(key, suspect);
    }
  }
  return [...found.values()];
}

export async function fixSuspect(
  tx: Tx,
  caller: SignedInUser,
  id: string,
  { propertyId, fix }: Parsed<'POST /api/secrets/:id/fix', 'body'>,
): Promise<void> {
  await authorize(tx, caller, 'knowledge:write', propertyId);
  const property = await lockProperty(tx, propertyId);
  const elsewhere = await codesElsewhere(tx, caller);
  const { text, suspect } =
    (await inspect(tx, property, elsewhere)).find((it) => it.suspect?._id === id) ?? {};
  if (!text || !suspect)
    throw new AppError('STALE_VERSION', 'This text has changed. Fetch the list again.');
  if (text.isShared) await authorize(tx, caller, 'shared:write', propertyId);
  if (fix === 'dismiss') return markHarmless(tx, property.ownerId, id);
  if (!suspect.fixes.includes(fix))
    throw new AppError('INVALID_INPUT', `fix: must be dismiss or one of this text's fixes.`);

  const codes = await codesAt(tx, property);
  const rewordings = {
    restrict: undefined,
    placeholder: (words: string) => withPlaceholder(words, codes),
    blank: (words: string) =>
      maskCodes(replaceSpans(words, elsewhere.find(words), BLANK), codes, text.title),
  };
  await text.revise(tx, caller.user, { visibility: 'stay', reword: rewordings[fix] });
}
