import type { StayEnd, Template, TemplateInput } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';

// A template as its form holds it: with every language's text, and its days as a count and a side.

export const SIDES = [
  'before checkIn',
  'after checkIn',
  'before checkOut',
  'after checkOut',
] as const;

export function toValues(template: Template | undefined) {
  const {
    name = '',
    anchor = 'checkIn',
    days = -2,
    at = '10:00',
    isOn = true,
    propertyIds = null,
  } = template ?? {};
  const texts = LANGUAGES.map((it) => [it, template?.texts[it] ?? template?.readyTexts[it] ?? '']);
  return {
    name,
    at,
    isOn,
    count: String(Math.abs(days)),
    side: `${days > 0 ? 'after' : 'before'} ${anchor}` as (typeof SIDES)[number],
    isEverywhere: propertyIds === null,
    propertyIds: propertyIds ?? [],
    groupIds: template?.groupIds ?? [],
    texts: Object.fromEntries(texts) as Record<Language, string>,
  };
}

export type TemplateValues = ReturnType<typeof toValues>;

/** Those that the host has written. A ready text that they left alone is not stored. */
export const ownTexts = (texts: TemplateValues['texts'], template: Template | undefined) =>
  Object.entries(texts).filter(
    ([language, text]) => text.trim() && text.trim() !== template?.readyTexts[language as Language],
  );

export function toInput(
  { count, side, isEverywhere, propertyIds, texts, ...rest }: TemplateValues,
  template: Template | undefined,
): TemplateInput {
  const [direction, anchor] = side.split(' ');
  return {
    ...rest,
    anchor: anchor as StayEnd,
    days: direction === 'before' ? -Number(count) : Number(count),
    propertyIds: isEverywhere ? null : propertyIds,
    texts: Object.fromEntries(ownTexts(texts, template)),
  };
}
