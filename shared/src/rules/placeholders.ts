const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;

/** What a text names between double braces, as it is written there. */
export const writtenIn = (text: string): string[] =>
  Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name);

export const placeholderCalled = <Name extends string>(names: readonly Name[], written: string) =>
  names.find((name) => name.toLowerCase() === written.toLowerCase());

/** Without a name, the space or comma before it goes too. Any other placeholder without a value stays. */
export function fillPlaceholders(text: string, values: Partial<Record<string, string>>): string {
  const named = values.name ? text : text.replace(/,? ?\{\{\s*name\s*\}\}/gi, '');
  return named.replace(PLACEHOLDER, (whole, written: string) => {
    const name = placeholderCalled(Object.keys(values), written);
    return (name && values[name]) ?? whole;
  });
}
