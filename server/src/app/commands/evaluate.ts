import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { decodeText } from '../../adapters/decode-text.ts';
import { EmbeddingModel } from '../../adapters/embedding/embedding-model.ts';
import { type CaseSet, parseCaseSet } from '../../assistant/evaluation/case-set.ts';
import { scoreTable } from '../../assistant/evaluation/score-table.ts';
import { isMiss, type Result, runCases } from '../../assistant/evaluation/scores.ts';
import { remembering } from '../../assistant/remembering.ts';
import type { Config } from '../config.ts';
import { StartError } from '../start-error.ts';

async function readSet(file: string): Promise<CaseSet> {
  try {
    const text = decodeText(await readFile(file));
    if (text === undefined) throw new Error('it is not a text file');
    return parseCaseSet(text);
  } catch (error) {
    throw new StartError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

function groupedBy(results: Result[], field: 'lang' | 'tag'): [string, Result[]][] {
  const values = [...new Set(results.map((result) => result[field]))].sort();
  return values.map((value) => [
    `${field} ${value}`,
    results.filter((result) => result[field] === value),
  ]);
}

function describeMiss({ property, text, expect, faqs, outcome, sources }: Result): string {
  const got = [outcome, ...sources.map(({ id }) => id)].join(' ');
  return `${property}: ${JSON.stringify(text)} wants ${[expect, ...faqs].join(' ')}, got ${got}`;
}

/** Scores the assistant on labelled questions. It touches no database. */
export async function evaluate(config: Config, args: string[]): Promise<void> {
  const options = { misses: { type: 'boolean' } } as const;
  const { positionals: files, values } = parseArgs({ args, options, allowPositionals: true });
  if (files.length === 0) throw new StartError('Name a file: porchlight eval FILE… [--misses]');
  const sets = await Promise.all(files.map(readSet));

  const model = new EmbeddingModel(config, console.error);
  try {
    await model.ready;
    const embed =
      model.mode === 'semantic' ? remembering((texts) => model.embed(texts)) : undefined;
    const results: Result[] = [];
    for (const set of sets) results.push(...(await runCases(set, embed)));

    if (values.misses) console.log(`${results.filter(isMiss).map(describeMiss).join('\n')}\n`);
    console.log(`Assistant: ${model.mode}`);
    console.log(
      scoreTable([['all', results], ...groupedBy(results, 'lang'), ...groupedBy(results, 'tag')]),
    );
  } finally {
    await model.close();
  }
}
