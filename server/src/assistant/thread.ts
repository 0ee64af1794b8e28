import type { Need } from '@porchlight/shared/rules/needs';
import { isWayIn } from './entry-topics.ts';
import { isInTrouble } from './needs.ts';
import { type Entry, OUTCOMES, type Verdict } from './verdict.ts';

/** An earlier exchange. */
export interface Turn<E> {
  /** Null where a person wrote. */
  need: Need | null;
  told: E[];
  gaveSteps: boolean;
  failed: E[];
}

export function turnOf<E extends Entry>({ need, reply, entries, failed }: Verdict<E>): Turn<E> {
  const told = OUTCOMES[reply] === 'suggest' ? [] : entries;
  return { need, told, failed, gaveSteps: reply === 'steps' };
}

/** What a thread's earlier exchanges mean for the next. */
export class Thread<E extends Entry> {
  private readonly last: Turn<E> | undefined;

  /** Oldest first. */
  constructor(private readonly turns: readonly Turn<E>[]) {
    this.last = turns.at(-1);
  }

  get isAfterSteps(): boolean {
    return this.last?.gaveSteps ?? false;
  }

  get lastNeed(): Need | undefined {
    return this.last?.need ?? undefined;
  }

  /** Trouble stays open until a person writes, or the guest says that the steps worked. */
  get hasOpenTrouble(): boolean {
    const since = this.turns.slice(this.turns.findLastIndex(({ need }) => need === null) + 1);
    return since.some(
      ({ need, gaveSteps }, at) =>
        isInTrouble(need ?? 'question') && !(gaveSteps && since[at + 1]?.need === 'smalltalk'),
    );
  }

  /** Then "that didn't work" means a closed door. */
  get isAtDoor(): boolean {
    return this.lastNeed === 'lockout' || (this.last?.told.some(isWayIn) ?? false);
  }

  hasTold(entry: E): boolean {
    return this.turns.some(({ told }) => told.includes(entry));
  }

  /** To ask again for steps that were just given is to say that they failed. */
  hasFailed(entry: E): boolean {
    const isLastSteps = this.isAfterSteps && this.last?.told.includes(entry);
    return isLastSteps || this.turns.some(({ failed }) => failed.includes(entry));
  }

  /** The entry that a report of trouble is about, if the guest has had it. Else "it didn't work" means the last. */
  blamedBy(need: Need, likeliest: E | undefined): E[] {
    if (need !== 'unresolved' && need !== 'fault' && need !== 'lockout') return [];
    if (likeliest && this.hasTold(likeliest)) return [likeliest];
    return need === 'fault' ? [] : (this.last?.told ?? []);
  }
}
