import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'porchlight.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('The porchlight package is incomplete.');
  return findRoot(dirname(folder));
}

/** The build's output, found alike from the sources and from the bundle. */
export const DIST = join(findRoot(dirname(fileURLToPath(import.meta.url))), 'dist');
