import { type Masked, mask } from '@porchlight/shared/rules/masks';
import { spansOf } from '@porchlight/shared/rules/passwords';
import { codeShapes, guessCodes } from '../../assistant/codes/guess-codes.ts';
import type { KnownCodes } from '../../assistant/codes/known-codes.ts';
import { rareWords } from '../../assistant/codes/rare-words.ts';
import type { Db } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import { codesAt } from './secrets.ts';

const MIN_LENGTH = 4;

const literally = (texts: (string | undefined)[]) =>
  [...new Set(texts)]
    .flatMap((text) =>
      text && text.length >= MIN_LENGTH ? text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&') : [],
    )
    .sort((a, b) => b.length - a.length)
    .join('|') || '(?!)';

/** Masks an account's texts. It knows the secrets of all its homes, since a shared text may hold any home's. */
export class Masker {
  private constructor(
    readonly codes: KnownCodes,
    private readonly networks: RegExp[],
  ) {}

  static async of(db: Db, ownerId: string): Promise<Masker> {
    const homes = await db
      .selectFrom('properties')
      .select(['id', 'facts', 'formerCodes'])
      .where('ownerId', '=', ownerId)
      .execute();
    const facts = homes.map(factsOf);
    const whole = (name: 'wifiName' | 'wifiPassword', flags: string) =>
      new RegExp(
        `(?<!\\p{L})(?:${literally(facts.map((it) => it[name]?.value))})(?!\\p{L})`,
        flags,
      );
    return new Masker(await codesAt(db, ...homes), [
      whole('wifiName', 'gu'),
      whole('wifiPassword', 'giu'),
    ]);
  }

  /** The first of several parts heads the others. `asked` is the message that a reply answers. */
  mask(parts: string[], asked = ''): Masked[] {
    return parts.map((text, at) => {
      const heading = at > 0 ? parts[0] : asked;
      const networks = this.networks.flatMap((pattern) => spansOf(pattern, text));
      return mask(text, heading, [
        ...this.codes.find(text),
        ...guessCodes(text, heading),
        ...codeShapes(text),
        ...rareWords(text, heading),
        ...networks,
      ]);
    });
  }
}
