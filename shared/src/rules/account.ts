/** Loose on purpose: the mailed code is the real test. It bars what could split a mail header. */
export const EMAIL_SHAPE = /^[^\s@,;:<>()"\\]+@[^\s@,;:<>()"\\]+\.[^\s@,;:<>()"\\.]+$/;

/** No `@`, so that a login name is never mistaken for an address. */
export const USERNAME_SHAPE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]*$/u;

export type PasswordStrength = 0 | 1 | 2 | 3 | 4;

export function passwordStrength(password: string): PasswordStrength {
  const merits = [/.{8}/su, /\p{Lu}/u, /\d/, /[^\p{L}\d]/u];
  return merits.filter((merit) => merit.test(password)).length as PasswordStrength;
}
