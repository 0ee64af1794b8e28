import { hash, verify } from '@node-rs/argon2';
import { newToken } from '../../db/secrets.ts';

/** Argon2id, the library's default algorithm, at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** With no hash it checks a decoy, so that timing does not tell which accounts exist. */
export async function isPassword(stored: string | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}
