import type { EngineName, Parsed, Reply, TranslatedText } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fold } from '@porchlight/shared/rules/fold';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { digest } from '../../db/secrets.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { AppError } from '../../domain/base/errors.ts';
import { type AccountText, accountTexts } from '../../domain/knowledge/account-texts.ts';
import { mayBeTranslated } from '../../domain/knowledge/gate.ts';
import { faultIn, saveTranslations } from '../../domain/knowledge/save-translations.ts';
import { hashOf, wordingOf } from '../../domain/knowledge/sources.ts';
import { isLive } from '../../domain/knowledge/translations.ts';
import type { Uses } from '../services.ts';

type Alike = [AccountText, ...AccountText[]];

const PAGE_SIZE = LIMITS.translationsOnPage;

const FAULTS = {
  shape: () =>
    new AppError(
      'INVALID_INPUT',
      'parts: must have one for each part of the original, within its limits.',
    ),
  secret: () =>
    new AppError(
      'UNSAFE_TRANSLATION',
      'The translation holds a code or a placeholder that the original does not.',
    ),
};

/** The texts that need this language. Those with the same words and the same translation are one, to be seen to once. */
export function alikeIn(texts: AccountText[], language: Language): Map<string, Alike> {
  const groups = new Map<string, Alike>();
  for (const text of texts.filter((it) => it.language !== language)) {
    const { state, parts } = text.translationIn(language);
    const key = JSON.stringify([hashOf(text.source), text.source.kind, text.canEdit, state, parts]);
    const group = groups.get(key);
    if (group) group.push(text);
    else groups.set(key, [text]);
  }
  return groups;
}

function present(
  key: string,
  alike: Alike,
  language: Language,
  engine: EngineName | undefined,
): TranslatedText {
  const [{ source, masker, settings, canEdit, ...text }] = alike;
  const translation = text.translationIn(language);
  const homes = new Map(
    alike.flatMap(({ homes }) => homes.map(({ id, name }) => [id, { _id: id, name }] as const)),
  );
  const isKept =
    engine &&
    !mayBeTranslated(
      { ...wordingOf(source.parts), visibility: source.visibility },
      masker.codes,
      engine,
      settings,
    );
  const hindrance = isKept ? 'secret' : translation.failedBy ? 'unusable' : null;
  return {
    ...translation,
    _id: digest(key),
    kind: source.kind,
    name: source.kind === 'faq' ? undefined : source.name,
    properties: [...homes.values()],
    language: text.language ?? null,
    parts: source.parts,
    translation: translation.parts ?? null,
    hindrance: isLive(translation) ? null : hindrance,
    canEdit,
  };
}

export async function listTexts(
  { db, engine }: Uses<'db' | 'engine'>,
  caller: SignedInUser,
  {
    language,
    state,
    propertyId,
    search = '',
    page,
  }: Parsed<'GET /api/translations/texts', 'query'>,
): Promise<Reply<'GET /api/translations/texts'>> {
  const found = [...alikeIn(await accountTexts(db, caller, [language]), language)].filter(
    ([, alike]) => {
      const [{ source, translationIn }] = alike;
      const translation = translationIn(language);
      return (
        (!state || translation.state === state) &&
        (!propertyId || alike.some(({ homes }) => homes.some(({ id }) => id === propertyId))) &&
        (!search ||
          fold([...source.parts, ...(translation.parts ?? [])].join('\n')).includes(fold(search)))
      );
    },
  );
  const shown = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return {
    total: found.length,
    texts: shown.map(([key, alike]) => present(key, alike, language, engine?.name)),
  };
}

export async function correctText(
  { db, write }: Uses<'db' | 'write'>,
  caller: SignedInUser,
  id: string,
  { language, parts }: Parsed<'PUT /api/translations/texts/:id', 'body'>,
): Promise<void> {
  const groups = alikeIn(await accountTexts(db, caller, [language]), language);
  const [, alike] = [...groups].find(([key]) => digest(key) === id) ?? [];
  if (!alike)
    throw new AppError(
      'STALE_VERSION',
      'This text or its translation has changed. Fetch the list again.',
    );
  if (!alike[0].canEdit)
    throw new AppError('FORBIDDEN', 'Several properties share this, so only their owner edits it.');
  const fault = parts && alike.map((text) => faultIn(text, parts)).find(Boolean);
  if (fault) throw FAULTS[fault]();
  await write((tx) =>
    saveTranslations(
      tx,
      caller.user,
      'host',
      alike.map((text) => ({ text, language, parts })),
    ),
  );
}
