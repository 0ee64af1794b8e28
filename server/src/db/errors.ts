const FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|53100)$/;
/** SQLite's lock, the socket's failures, and PostgreSQL's for connections, shutdown and deadlock. */
const AWAY =
  /^(SQLITE_BUSY\w*|E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN)|08\w+|57P0\d|53300|55000|40P01)$/;
/** `pg` gives these no code. */
const AWAY_IN_WORDS =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|connect ENOENT)/;

/** Whether a failure is the storage's state, which may pass, rather than a fault of ours. */
export function outageOf({
  code = '',
  message,
}: NodeJS.ErrnoException): 'full' | 'away' | undefined {
  if (FULL.test(code)) return 'full';
  return AWAY.test(code) || AWAY_IN_WORDS.test(message) ? 'away' : undefined;
}

/** Whether a write failed because the value is taken, in either database's words. */
export function isUniqueViolation(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return ['23505', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'].includes(
    String(code),
  );
}
