import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from './start-app.ts';

/** Runs the built command to its end. */
export function porchlight(env, args, cwd = scratchFolder()) {
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve('bin/porchlight.js'), ...args],
      { env, cwd },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
