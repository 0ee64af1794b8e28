import { readFile, writeFile } from 'node:fs/promises';
import { serialize } from 'node:v8';
import { contract } from '@porchlight/shared/contract';
import { importText } from '@porchlight/shared/i18n/import-texts';
import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { type ImportNote, UnreadableFile } from './formats/problem.ts';
import { readFaqFile } from './formats/read-faq-file.ts';
import { readPropertySheet } from './formats/read-property-sheet.ts';
import { readStaySheet } from './formats/read-stay-sheet.ts';
import { readTranslationSheet } from './formats/translation-sheet.ts';
import type { Home } from './known-homes.ts';
import { proposeFaqs } from './preview-faqs.ts';
import type { ScratchFiles } from './scratch-files.ts';

export type Upload = ScratchFiles & { name: string; language: TeamLanguage };

// As in the router, parsing drops every field that the contract does not name.
const FAQ_PREVIEW = contract['POST /api/faq/import/preview'].response.shape;
const SHEET_PREVIEW = contract['POST /api/property/import/preview'].response.shape;

/** Writes the whole body of the response, or returns a refusal: an error's class would not survive the way. */
const asTask =
  <Input extends Upload>(make: (input: Input) => Promise<Iterable<string | Uint8Array>>) =>
  async (input: Input): Promise<ImportNote | undefined> => {
    try {
      await writeFile(input.target, await make(input));
      return undefined;
    } catch (error) {
      if (error instanceof UnreadableFile) return error.note;
      throw error;
    }
  };

/** A list and its warnings as JSON, in pieces: as one string, a long preview would be held three times. */
function* bodyOf(list: string, items: unknown[], notes: ImportNote[], language: TeamLanguage) {
  const warnings = notes.map(({ key, values }) => importText(language, key, values));
  yield `{"${list}":[`;
  for (const [at, item] of items.entries()) yield (at > 0 ? ',' : '') + JSON.stringify(item);
  yield `],"warnings":${JSON.stringify(warnings)}}`;
}

export const previewFaqs = asTask(
  async (input: Upload & { existing: { question: string }[]; codes: KnownCodes }) => {
    const file = await readFaqFile(await readFile(input.source), input.name);
    // They arrive without their methods.
    const codes = Object.assign(new KnownCodes([]), input.codes);
    const proposal = proposeFaqs(file.questions, input.existing, codes);
    const questions = FAQ_PREVIEW.questions.parse(proposal.questions);
    return bodyOf('questions', questions, [...file.warnings, ...proposal.warnings], input.language);
  },
);

export const previewProperties = asTask(
  async (input: Upload & { homes: Home[]; ownerId: string }) => {
    const sheet = await readPropertySheet(await readFile(input.source), input.name);
    const { proposeProperties } = await import('./preview-properties.ts');
    const proposal = proposeProperties(
      sheet.properties,
      input.homes,
      input.ownerId,
      input.language,
    );
    const properties = SHEET_PREVIEW.properties.parse(proposal.properties);
    return bodyOf(
      'properties',
      properties,
      [...sheet.warnings, ...proposal.warnings],
      input.language,
    );
  },
);

/** Only reads the sheet. What its rows mean depends on the database, which this process has not. */
export const readTranslations = asTask(async (input: Upload) => [
  serialize(await readTranslationSheet(await readFile(input.source), input.name)),
]);

export const readStays = asTask(async (input: Upload) => [
  serialize(await readStaySheet(await readFile(input.source), input.name)),
]);
