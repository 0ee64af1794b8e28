const FORMULA = /^[=+\-@'\t\r]/;
const NUMBER_OR_TIME = /^\d[\d\s.,:/%e+-]*(?:[ap]m)?$/i;

const needsGuard = (text: string) => FORMULA.test(text) || NUMBER_OR_TIME.test(text);

/** An apostrophe keeps a spreadsheet from running a CSV cell, or from turning 0042 into 42. */
export const guard = (text: string) => (needsGuard(text) ? `'${text}` : text);

/** Also reads ="0042", which other programs write to the same end. */
export function unguard(cell: string): string {
  if (cell.startsWith("'") && needsGuard(cell.slice(1))) return cell.slice(1);
  return cell.match(/^="([^"]*)"$/)?.[1] ?? cell;
}
