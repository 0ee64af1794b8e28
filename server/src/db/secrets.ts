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

let last = { time: 0, count: 0 };

/** The time, a count within its millisecond, and 64 random bits. So ids sort as they were made. */
export function newId(): string {
  const time = Date.now();
  last = { time, count: time === last.time ? (last.count + 1) & 0xffff : 0 };
  const count = last.count.toString(16).padStart(4, '0');
  return firstIdAt(time) + count + randomBytes(8).toString('hex');
}

/** Secrets are stored as digests, so a copy of the database opens no session. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
