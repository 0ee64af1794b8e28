import { createHash, randomBytes, randomInt } from 'node:crypto';

/** Without the look-alikes 0, 1, i, l and o, since these get read out and typed. */
const READABLE = '23456789abcdefghjkmnpqrstuvwxyz';

const draw = (alphabet: string, length: number) =>
  Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');

export const randomDigits = (length: number): string => draw('0123456789', length);

/** Close to 5 bits a character. */
export const randomReadable = (length: number): string => draw(READABLE, length);

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Every id made before this time sorts below it. */
export const firstIdAt = (time: string | number): string =>
  new Date(time).getTime().toString(16).padStart(12, '0');

/** Starts with the time, so that new rows land together at the end of their index. */
export const newId = (): string => firstIdAt(Date.now()) + randomBytes(10).toString('hex');

/** Secrets are stored as digests, so a copy of the database opens no session. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
