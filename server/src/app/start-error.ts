/** A problem that whoever ran the command can fix. It is printed without a stack trace. */
export class StartError extends Error {}

/** A refused connection to a name with several addresses has a code, and no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

/** For `catch`: turns any failure into one that says what could not be done. */
export const cannot = (what: string) => (error: unknown) => {
  throw new StartError(`Cannot ${what}: ${reasonOf(error)}`);
};
