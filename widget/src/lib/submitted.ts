/** Keeps a form from reloading the page, and returns what was typed into one of its fields. */
export function submitted(event: SubmitEvent, field: string): string {
  event.preventDefault();
  return new FormData(event.currentTarget as HTMLFormElement).get(field)?.toString() ?? '';
}
