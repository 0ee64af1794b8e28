import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { decodeText } from '../../adapters/decode-text.ts';
import { LocalModels } from '../../adapters/models/local-models.ts';
import { type CaseSet, parseCaseSet } from '../../assistant/evaluation/case-set.ts';
import { listMisses, scoreTables } from '../../assistant/evaluation/report.ts';
import { runSets } from '../../assistant/evaluation/run-sets.ts';
import { withMemory } from '../../assistant/model.ts';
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

/** Scores the assistant on labelled questions and conversations. It touches no database. */
export async function evaluate(config: Config, args: string[]): Promise<void> {
  const options = { misses: { type: 'boolean' } } as const;
  const { positionals: files, values } = parseArgs({ args, options, allowPositionals: true });
  if (files.length === 0) throw new StartError('Name a file: porchlight eval FILE… [--misses]');
  const sets = await Promise.all(files.map(readSet));

  const models = new LocalModels(config, console.error);
  try {
    await models.ready;
    const results = await runSets(sets, withMemory(models));
    if (values.misses) console.log(`${listMisses(results)}\n`);
    console.log(`Assistant: ${models.mode}${models.reader.isReady ? ', with the reader' : ''}`);
    console.log(scoreTables(results, ['lang', 'tag']));
  } finally {
    await models.close();
  }
}
