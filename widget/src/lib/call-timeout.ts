/** A dead connection may neither fail nor answer. */
export const callTimeout = (): AbortSignal => AbortSignal.timeout(15_000);
