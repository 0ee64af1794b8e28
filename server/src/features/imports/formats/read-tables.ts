import { openFile } from './open-file.ts';
import { UnreadableFile, type Warn } from './problem.ts';
import { readCsv } from './read-csv.ts';
import { chooseSheets, type IsHeader, type Row } from './table.ts';

/** The tables in a CSV or XLSX file. Any other file is refused. */
export async function readTables(
  file: Buffer,
  fileName: string,
  isHeader: IsHeader,
  warn: Warn,
): Promise<Row[][]> {
  const opened = await openFile(file);
  if (opened.format === 'text') return [readCsv(opened.text, fileName, isHeader) ?? []];
  if (opened.format !== 'xlsx') throw new UnreadableFile({ key: 'notASheet' });
  const { readXlsx } = await import('./read-xlsx.ts');
  return chooseSheets(await readXlsx(opened.parts), isHeader, warn);
}
