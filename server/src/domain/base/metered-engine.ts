import type { Status } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { hasWords, type Masked, unmaskAll } from '@porchlight/shared/rules/masks';
import { type Engine, EngineError } from '../../adapters/translation/engine.ts';
import type { Db } from '../../db/schema.ts';
import { DAY, fromNow, now } from '../../db/time.ts';

interface Order {
  ownerId: string;
  source: Language | undefined;
  target: Language;
  /** Nobody waits for it. */
  isBackground?: boolean;
}

/** The rest of a day's cap is kept for messages between guests and hosts. */
const BACKGROUND_SHARE = 0.9;
const KEPT_DAYS = 30;

const today = () => now().slice(0, 10);

export class OverCap extends Error {
  constructor() {
    super("This account has used today's characters for translation.");
  }
}

/** The translation engine, under the daily cap and with a record of what is wrong with it. It takes only masked text. */
export class MeteredEngine {
  readonly name: Engine['name'];

  constructor(
    private readonly db: Db,
    private readonly engine: Engine,
    readonly cap: number | null,
  ) {
    this.name = engine.name;
  }

  /** For each text its parts, or undefined if its masks did not come back. Throws `OverCap` and `EngineError`. */
  async translate(texts: Masked[][], order: Order): Promise<(string[] | undefined)[]> {
    const sent = texts
      .flat()
      .filter(hasWords)
      .map(({ text }) => text);
    const results = sent.length > 0 ? await this.call(sent, order) : [];
    return texts.map((parts) =>
      unmaskAll(
        parts.map((part) => (hasWords(part) ? (results.shift() ?? '') : part.text)),
        parts,
      ),
    );
  }

  async problems(): Promise<Status['translation']['problems']> {
    const rows = await this.db
      .selectFrom('engineProblems')
      .selectAll()
      .where('engine', '=', this.name)
      .orderBy('scope')
      .execute();
    return rows.map(({ scope, ...problem }) => ({
      ...problem,
      pair: scope ? scope.split(' ') : [],
    }));
  }

  private async call(
    texts: string[],
    { ownerId, source, target, isBackground }: Order,
  ): Promise<string[]> {
    const { length } = texts.join('');
    const room = (this.cap ?? Number.POSITIVE_INFINITY) * (isBackground ? BACKGROUND_SHARE : 1);
    const pair = `${source ?? 'auto'} ${target}`;
    try {
      // Counted first, so that two calls at once cannot both take the last of it.
      if ((await this.count(ownerId, length)) > room) throw new OverCap();
      const results = await this.engine.translate(texts, source, target);
      await this.db.deleteFrom('engineProblems').where('scope', 'in', ['', pair]).execute();
      return results;
    } catch (error) {
      await this.count(ownerId, -length, error instanceof OverCap);
      if (error instanceof EngineError) await this.note(error, error.reason === 'pair' ? pair : '');
      throw error;
    }
  }

  private async count(ownerId: string, characters: number, wasCapped = false): Promise<number> {
    const row = await this.db
      .insertInto('translationUsage')
      .values({ day: today(), ownerId, characters: Math.max(characters, 0) })
      .onConflict((conflict) =>
        conflict.columns(['day', 'ownerId']).doUpdateSet((eb) => ({
          characters: eb('translationUsage.characters', '+', characters),
          wasCapped: wasCapped ? 1 : undefined,
        })),
      )
      .returning('characters')
      .executeTakeFirstOrThrow();
    return row.characters;
  }

  private async note({ reason, message }: EngineError, scope: string): Promise<void> {
    const problem = { engine: this.name, reason, message, seenAt: now() };
    await this.db
      .insertInto('engineProblems')
      .values({ scope, ...problem })
      .onConflict((conflict) => conflict.column('scope').doUpdateSet(problem))
      .execute();
  }
}

/** Today's use by one account, or by all. */
export function charactersToday(
  db: Db,
  ownerId?: string,
): Promise<{ characters: number; cappedAccounts: number }> {
  return db
    .selectFrom('translationUsage')
    .select(({ fn, lit }) => [
      fn.coalesce(fn.sum<number>('characters'), lit(0)).as('characters'),
      fn.countAll<number>().filterWhere('wasCapped', '=', 1).as('cappedAccounts'),
    ])
    .where((eb) => eb.and({ day: today(), ownerId }))
    .executeTakeFirstOrThrow();
}

export async function deleteOldCharacterCounts(db: Db): Promise<void> {
  await db
    .deleteFrom('translationUsage')
    .where('day', '<', fromNow(-KEPT_DAYS * DAY))
    .execute();
  await db.deleteFrom('engineProblems').where('seenAt', '<', fromNow(-DAY)).execute();
}
