export type Placeholders = Record<string, string | number>;

/** Fills `{{name}}` placeholders in one pass, so a value that looks like one stays text. */
export function fill(text: string, values: Placeholders = {}): string {
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name] ?? ''));
}
