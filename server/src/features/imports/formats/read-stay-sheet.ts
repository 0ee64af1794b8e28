import { LIMITS } from '@porchlight/shared/rules/limits';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { collectWarnings, excerpt, type ImportNote, UnreadableFile, type Warn } from './problem.ts';
import { isNoValue } from './property-values.ts';
import { readTables } from './read-tables.ts';
import { isStayHeader, type StayColumn, stayColumn } from './stay-columns.ts';
import { dateReader, type ReadDate } from './stay-dates.ts';
import { type CellField, type CellValues, isNoBooking, readStayCell } from './stay-values.ts';
import {
  filled,
  findHeader,
  type Row,
  rowsBelow,
  warnOfFormulaErrors,
  warnOfUnread,
} from './table.ts';

export interface StayRow extends CellValues {
  row: number;
  /** Empty for a blank cell, and absent if the sheet has no such column. */
  property?: string;
  checkIn?: string;
  checkOut?: string;
}

export interface StaySheet {
  stays: StayRow[];
  warnings: ImportNote[];
}

/** A row, by what its columns mean. */
interface Line {
  row: number;
  texts: Partial<Record<StayColumn, string>>;
  titles: Partial<Record<StayColumn, string>>;
}

const CODE_LENGTH = { min: LIMITS.bookingCodeMin, max: LIMITS.bookingCodeMax };
const OWN_COLUMNS = ['guestEmail', 'guestPhone', 'language', 'bookingCode', 'doorCode'] as const;

/** Reads one stay from each row of a CSV or XLSX file. Throws `UnreadableFile`. */
export async function readStaySheet(file: Buffer, fileName: string): Promise<StaySheet> {
  const { warn, warnings } = collectWarnings();
  const tables = await readTables(file, fileName, isStayHeader, warn);
  const lines = tables.flatMap((table) => linesOf(table, warn));
  const max = LIMITS.staysAtOnce;
  if (lines.length > max) throw new UnreadableFile({ key: 'tooManyStays', values: { max } });
  if (lines.length === 0) throw new UnreadableFile({ key: 'noStays' });

  const readDate = dateReader(
    lines.flatMap(({ row, texts }) => STAY_ENDS.map((end) => ({ row, text: texts[end] ?? '' }))),
  );
  const isOff = ({ texts }: Line) => isNoBooking(texts.status ?? '');
  const stays = lines.flatMap((line) =>
    isOff(line) ? [] : (readLine(line, readDate, warn) ?? []),
  );
  // Last, since an export can hold more of these than there is room for warnings.
  for (const { row, texts } of lines.filter(isOff))
    warn('stayCancelled', { row, text: excerpt(texts.status ?? '') });
  return { stays, warnings: warnings() };
}

function linesOf(table: Row[], warn: Warn): Line[] {
  const header = findHeader(table, isStayHeader);
  if (!header) throw new UnreadableFile({ key: 'noStayColumns' });
  const meanings = header.cells.map(stayColumn);
  const columns = meanings.flatMap((meaning, at) =>
    meaning && (meaning === 'unused' || meanings.indexOf(meaning) === at) ? { meaning, at } : [],
  );
  const rows = rowsBelow(header, table, warn);
  const read = columns.map(({ at }) => at);
  warnOfUnread(header.cells, read, rows, warn);
  warnOfFormulaErrors(rows, warn);

  const byMeaning = (cells: string[]): Line['texts'] =>
    Object.fromEntries(
      columns.map(({ meaning, at }) => {
        const text = cells[at] ?? '';
        return [meaning, isNoValue(text, meaning === 'property' ? 'name' : meaning) ? '' : text];
      }),
    );
  const titles = byMeaning(header.cells);
  return rows.map(({ number, cells }) => ({ row: number, texts: byMeaning(cells), titles }));
}

/** The column "Name" may hold the whole name or, beside "Vorname", the rest of it. */
function guestNameIn({ guestName = '', firstName = '', lastName = '' }: Line['texts']): string {
  const missing = (part: string) =>
    ` ${guestName.replaceAll(',', ' ')} `.includes(` ${part} `) ? '' : part;
  return filled([missing(firstName), guestName, missing(lastName)]).join(' ');
}

function readLine({ row, texts, titles }: Line, readDate: ReadDate, warn: Warn) {
  const stay: StayRow = { row, ...('property' in texts && { property: texts.property }) };
  const place = (column: StayColumn, text: string) => ({
    row,
    column: excerpt(titles[column] ?? ''),
    text: excerpt(text),
  });
  function take(field: CellField, column: StayColumn, text = texts[column]) {
    if (!text || stay[field]) return;
    const read = readStayCell(field, text);
    if (typeof read === 'string')
      warn(read, { ...place(column, text), ...(field === 'bookingCode' && CODE_LENGTH) });
    else Object.assign(stay, read);
  }

  for (const end of STAY_ENDS) {
    const text = texts[end];
    const { date, clock } = readDate(text ?? '');
    if (text && !date) return void warn('badDate', place(end, text));
    if (date) stay[end] = date;
    take(`${end}Time`, `${end}Time`);
    if (clock) take(`${end}Time`, end, clock);
  }
  take('guestName', 'guestName', guestNameIn(texts));
  for (const field of OWN_COLUMNS) take(field, field);
  take(texts.contact?.includes('@') ? 'guestEmail' : 'guestPhone', 'contact');
  if (stay.bookingCode || (stay.checkIn && stay.checkOut)) return stay;
  return void warn('rowWithoutDates', { row });
}
