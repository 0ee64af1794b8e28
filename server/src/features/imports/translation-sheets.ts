import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { hasWords } from '@porchlight/shared/rules/masks';
import type { Db } from '../../db/schema.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { mayBeTranslated } from '../../domain/knowledge/gate.ts';
import { draftsFrom, handoutsFor, targetsOf } from '../../domain/knowledge/handouts.ts';
import { type Draft, saveTranslations } from '../../domain/knowledge/save-translations.ts';
import { wordingOf } from '../../domain/knowledge/sources.ts';
import type { Uses } from '../services.ts';
import { collectWarnings, type ImportNote } from './formats/problem.ts';
import { type SheetCell, translationRows } from './formats/translation-sheet.ts';

const FAULTS = {
  masks: 'masksChanged',
  shape: 'translationTooLong',
  secret: 'translationWithCode',
} as const;

/** The rows of a sheet with all that lacks a translation, and may leave. */
export async function missingRows(db: Db, caller: SignedInUser): Promise<string[][]> {
  const missing = [...(await handoutsFor(db, caller)).values()].flatMap(({ id, masked, texts }) => {
    const open = texts.filter(({ source: { parts, visibility }, masker, settings }) =>
      mayBeTranslated({ ...wordingOf(parts), visibility }, masker.codes, 'sheet', settings),
    );
    const targets = targetsOf(open);
    return targets.length > 0
      ? { id, parts: masked.map(({ text }) => text), from: open[0]?.language, targets }
      : [];
  });
  return translationRows(
    missing,
    LANGUAGES.filter((language) => missing.some(({ targets }) => targets.includes(language))),
  );
}

/** What a spreadsheet shows while its formula is still translating. */
const PENDING = /^(?:loading|cargando|chargement|wird geladen)(?: en cours)?\s*(?:\.{3}|…)$/i;
/** A name or a heading can be the same in two languages, and a sentence is not. */
const SENTENCE = /(?:\p{L}+\P{L}+){3}\p{L}/u;

const isUntranslated = (text: string, original = '') =>
  PENDING.test(text) || (text === original && SENTENCE.test(text));

/** A text is saved whole or not at all, and one that cannot be saved costs no other. */
export async function importTranslations(
  { db, write }: Uses<'db' | 'write'>,
  caller: SignedInUser,
  by: 'host' | 'machine',
  cells: SheetCell[],
): Promise<{ saved: number; warnings: ImportNote[] }> {
  const { warn, warnings } = collectWarnings();
  const handouts = await handoutsFor(db, caller);
  const texts = new Map<string, SheetCell & { parts: Map<number, string> }>();
  for (const cell of cells) {
    const text = texts.get(`${cell.id} ${cell.language}`) ?? { ...cell, parts: new Map() };
    texts.set(`${cell.id} ${cell.language}`, text);
    if ((text.parts.get(cell.part) ?? cell.text) === cell.text)
      text.parts.set(cell.part, cell.text);
    else warn('translationRepeated', { row: cell.row, language: cell.language });
  }

  const usable: Draft[][] = [];
  for (const { id, row, language, parts } of texts.values()) {
    const handout = handouts.get(id);
    const returned =
      handout?.masked.flatMap((part, at) => parts.get(at) ?? (hasWords(part) ? [] : part.text)) ??
      [];
    const drafts =
      handout &&
      returned.length === handout.masked.length &&
      draftsFrom(handout, language, returned);
    if (!handout || !drafts)
      warn(handout ? 'translationIncomplete' : 'originalChanged', { row, language });
    else if (returned.some((text, at) => isUntranslated(text, handout.masked[at]?.text)))
      warn('notTranslated', { row, language });
    else if (typeof drafts === 'string') warn(FAULTS[drafts], { row, language });
    else if (drafts.length === 0) warn('translationKept', { row, language });
    else usable.push(drafts);
  }
  await write((tx) => saveTranslations(tx, caller.user, by, usable.flat()));
  return { saved: usable.length, warnings: warnings() };
}
