import type { PrintedLine } from './pdf-layout.ts';
import { excerpt, type Warn } from './problem.ts';

const PAGE_NUMBER =
  /^[-–— ]*(?:(?:page|p[áa]gina|p[áa]g\.|seite|p\.) ?)?(\d{1,3})(?: ?(?:\/|of|de|sur|von) ?\d{1,3})?[-–— ]*$/i;
const NAMES_PAGE = /(?:page|p[áa]gina|seite) \d{1,3}(?: ?(?:\/|of|de|sur|von) ?\d{1,3})?$|^©/i;
/** What a browser prints around a page. */
const PRINTED_AT = /^\d{1,4}[./-]\d{1,2}[./-]\d{2,4},? \d{1,2}:\d\d|^(?:https?|file):\S+ \d+\/\d+$/;
const MARGIN_LINES = 3;
/** A cover and a table of contents may go uncounted. */
const UNCOUNTED_PAGES = 3;

/**
 * The forms in which a line may come back on other pages. Only a number that rises with the pages
 * may differ: "Door code: 1234" and "Door code: 5678" are content, and so is the heading "Room 2".
 */
function formsOf({ text, y, size }: PrintedLine, page: number, bodySize: number): string[] {
  const numbers = size > bodySize ? [] : [...text.matchAll(/\b\d{1,3}\b/g)].slice(-4);
  const counted = numbers.flatMap(({ index, 0: digits }) => {
    const offset = page + 1 - Number(digits);
    if (Math.abs(offset) > UNCOUNTED_PAGES) return [];
    return `${text.slice(0, index)}#${offset}${text.slice(index + digits.length)}`;
  });
  return [text, ...counted].map((form) => `${Math.round(y)} ${form}`);
}

/** Drops page numbers, and what pages repeat at the same height, at their head or foot. */
export function withoutMargins(
  pages: PrintedLine[][],
  bodySize: number,
  warn: Warn,
): PrintedLine[] {
  const candidates = pages.flatMap((lines, page) => {
    const byHeight = lines.toSorted((a, b) => a.y - b.y);
    const outer = new Set([...byHeight.slice(0, MARGIN_LINES), ...byHeight.slice(-MARGIN_LINES)]);
    return [...outer].map((line) => {
      const isApart = lines.every(({ y }) => y === line.y || Math.abs(y - line.y) > 2 * line.size);
      const isSmall = line.size < bodySize;
      const isOutermost = line.y === byHeight[0]?.y || line.y === byHeight.at(-1)?.y;
      const isAside = isSmall || (isApart && isOutermost && line.size === bodySize);
      const forms = formsOf(line, page, bodySize);
      // The last line of a full page is never far from the one above it.
      return { line, page, isAside, forms: isAside ? forms : isOutermost ? forms.slice(0, 1) : [] };
    });
  });
  const repeats = new Map<string, number>();
  for (const form of candidates.flatMap(({ forms }) => forms))
    repeats.set(form, (repeats.get(form) ?? 0) + 1);

  // A third, because left and right pages may differ.
  const often = Math.max(2, pages.length / 3);
  const certain = candidates.filter(({ line, page, isAside, forms }) => {
    const offset = page + 1 - Number(line.text.match(PAGE_NUMBER)?.[1]);
    const isNumbered =
      Math.abs(offset) <= UNCOUNTED_PAGES ||
      [NAMES_PAGE, PRINTED_AT].some((mark) => mark.test(line.text));
    return (isAside && isNumbered) || forms.some((form) => (repeats.get(form) ?? 0) >= often);
  });
  // Small print where other pages have their footer is one too, such as a chapter's name.
  const placeOf = ({ y, size }: PrintedLine) => `${Math.round(y)} ${size}`;
  const places = new Set(
    certain.flatMap(({ line }) => (line.size < bodySize ? placeOf(line) : [])),
  );
  const alike = candidates.filter(({ line }) => places.has(placeOf(line)));
  const dropped = new Set([...certain, ...alike].map(({ line }) => line));

  const worded = [...dropped].filter(({ text }) => !PAGE_NUMBER.test(text));
  for (const text of new Map(worded.map(({ text }) => [text.replace(/\d/g, ''), text])).values())
    warn('marginSkipped', { text: excerpt(text) });
  return pages.flat().filter((line) => !dropped.has(line));
}
