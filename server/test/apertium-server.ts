import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { startFakeLibreTranslate } from './fake-translators.ts';

const PAIR_INTO = { en: 'spa-eng', es: 'eng-spa' };

/** A real engine behind LibreTranslate's API, since its own models cannot be had in a test. */
export async function startApertium() {
  const fake = await startFakeLibreTranslate({ languages: Object.keys(PAIR_INTO) });
  fake.translate = async (text, source, target) => {
    if (source === target) return text;
    // Apertium opens /dev/stdin, which fails on the socket that Node gives a child. `cat` makes a pipe.
    const run = promisify(exec)(`cat | apertium -u ${PAIR_INTO[target]}`);
    // An early exit is reported by the run itself.
    run.child.stdin.on('error', () => {}).end(text);
    return (await run).stdout;
  };
  return fake;
}
