/** The timed messages that every account starts with. Their texts exist in every language. */
export const READY_TEMPLATES = ['welcome', 'arrival', 'morning', 'eve', 'thanks'] as const;
export type ReadyTemplate = (typeof READY_TEMPLATES)[number];

/** No fact of the home is among them, since a mail is beyond our reach once it is sent. */
export const TEMPLATE_PLACEHOLDERS = [
  'name',
  'property',
  'link',
  'checkIn',
  'checkOut',
  'reviewLink',
] as const;
export type TemplatePlaceholder = (typeof TEMPLATE_PLACEHOLDERS)[number];

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;

const placeholderCalled = (written: string) =>
  TEMPLATE_PLACEHOLDERS.find((name) => name.toLowerCase() === written.toLowerCase());

const writtenIn = (text: string) => Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name);

export const unknownPlaceholder = (text: string): string | undefined =>
  writtenIn(text).find((written) => !placeholderCalled(written));

export const hasPlaceholder = (text: string, name: TemplatePlaceholder): boolean =>
  writtenIn(text).some((written) => placeholderCalled(written) === name);

export const withoutReview = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => !hasPlaceholder(paragraph, 'reviewLink'))
    .join('\n\n');

/**
 * Without a review link, the paragraph that asks for a review is left out. Without a name, so is the
 * space or comma before it.
 */
export function fillTemplate(text: string, values: Record<TemplatePlaceholder, string>): string {
  const kept = values.reviewLink ? text : withoutReview(text);
  const named = values.name ? kept : kept.replace(/,? ?\{\{\s*name\s*\}\}/gi, '');
  return named.replace(PLACEHOLDER, (whole, written: string) => {
    const name = placeholderCalled(written);
    return name ? values[name] : whole;
  });
}
