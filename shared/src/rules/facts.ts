import { narrowest, type Visibility } from './visibility.ts';

/** A property's essentials, each with who sees it unless the host says otherwise. */
export const FACT_DEFAULTS = {
  address: 'guest',
  checkIn: 'public',
  checkOut: 'public',
  wifiName: 'guest',
  wifiPassword: 'guest',
  access: 'stay',
  doorCode: 'stay',
  parking: 'public',
  contact: 'guest',
  directions: 'guest',
  departure: 'guest',
} as const satisfies Record<string, Visibility>;

export type FactName = keyof typeof FACT_DEFAULTS;
export const FACT_NAMES = Object.keys(FACT_DEFAULTS) as FactName[];

/** Whether a fact is written in sentences, and so can take a placeholder. */
export const isFreeText = (name: string): boolean =>
  ['access', 'parking', 'contact', 'directions', 'departure'].includes(name);

export interface Fact {
  value: string;
  visibility: Visibility;
}
export type Facts = Partial<Record<FactName, Fact>>;

/** When a stay begins and ends at a property that names no times. Guests are never told these. */
export const USUAL_TIMES = { checkIn: '15:00', checkOut: '11:00' };

/** It differs from stay to stay, so it is filled in last, for one guest. */
export const DOOR_CODE = '{{doorCode}}';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

const factCalled = (written: string) =>
  FACT_NAMES.find((name) => name.toLowerCase() === written.toLowerCase());

export const namesFact = (text: string, name: FactName): boolean =>
  [...text.matchAll(PLACEHOLDER)].some(([, written = '']) => factCalled(written) === name);

interface Text {
  question: string;
  answer: string;
}

interface Fillable extends Text {
  visibility: Visibility;
  translations: Partial<Record<string, Text>>;
}

export const textsOf = (faq: Omit<Fillable, 'visibility'>): string[] =>
  [faq, ...Object.values(faq.translations)].flatMap((text) =>
    text ? [text.question, text.answer] : [],
  );

/** The FAQ with `change` applied to its own words and to every translation. */
export function mapTexts<F extends Omit<Fillable, 'visibility'>>(
  faq: F,
  change: (text: string) => string,
): F {
  const changed = <T extends Text>(text: T): T => ({
    ...text,
    question: change(text.question),
    answer: change(text.answer),
  });
  const translations = Object.entries(faq.translations).map(([language, text]) => [
    language,
    text && changed(text),
  ]);
  return { ...changed(faq), translations: Object.fromEntries(translations) };
}

/**
 * Fills an FAQ's placeholders. It takes the narrowest visibility of the facts that it now holds, so
 * a placeholder carries nothing past its audience. With any `missing`, no guest may be shown it.
 */
export function fillFacts<F extends Fillable>(
  faq: F,
  facts: Facts,
): { faq: F; missing: FactName[] } {
  const used = new Set<FactName>();
  const filled = mapTexts(faq, (text) =>
    text.replace(PLACEHOLDER, (placeholder, written: string) => {
      const name = factCalled(written);
      if (!name) return placeholder;
      if (name === 'doorCode') return DOOR_CODE;
      used.add(name);
      return facts[name]?.value ?? placeholder;
    }),
  );
  const visibility = needsDoorCode(filled)
    ? 'stay'
    : narrowest([faq.visibility, ...[...used].flatMap((name) => facts[name]?.visibility ?? [])]);
  return { faq: { ...filled, visibility }, missing: [...used].filter((name) => !facts[name]) };
}

export const needsDoorCode = (faq: Omit<Fillable, 'visibility'>): boolean =>
  textsOf(faq).some((text) => text.includes(DOOR_CODE));
