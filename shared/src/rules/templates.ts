import { fillPlaceholders, placeholderCalled, writtenIn } from './placeholders.ts';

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

export const unknownPlaceholder = (text: string): string | undefined =>
  writtenIn(text).find((written) => !placeholderCalled(TEMPLATE_PLACEHOLDERS, written));

export const hasPlaceholder = (text: string, name: TemplatePlaceholder): boolean =>
  writtenIn(text).some((written) => placeholderCalled(TEMPLATE_PLACEHOLDERS, written) === name);

export const withoutReview = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => !hasPlaceholder(paragraph, 'reviewLink'))
    .join('\n\n');

/** Without a review link, the paragraph that asks for a review is left out. */
export const fillTemplate = (text: string, values: Record<TemplatePlaceholder, string>): string =>
  fillPlaceholders(values.reviewLink ? text : withoutReview(text), values);
