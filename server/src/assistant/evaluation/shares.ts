/** A score: among the results that it is `over`, the share that it `counts`. */
export interface Share<Result> {
  over: (result: Result) => boolean;
  counts: (result: Result) => boolean;
}

/** A score is undefined where no result bears on it. */
export type Scores = Record<string, number | undefined>;

export function sharesOf<Result>(
  shares: Record<string, Share<Result>>,
  results: readonly Result[],
): Scores {
  return Object.fromEntries(
    Object.entries(shares).map(([name, { over, counts }]) => {
      const relevant = results.filter(over);
      return [name, relevant.length ? relevant.filter(counts).length / relevant.length : undefined];
    }),
  );
}

export const fallsShort = <Result>(result: Result, goals: readonly Share<Result>[]): boolean =>
  goals.some(({ over, counts }) => over(result) && !counts(result));
