import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

// Each is stored with what was trained, so that a test notices data edited without training again.

/** Of the files with these endings, in folders named from `server/training`. */
function fingerprintOf(...sources: [folder: string, ending: string][]): string {
  const hash = createHash('sha256');
  for (const [folder, ending] of sources) {
    const url = new URL(`${folder}/`, import.meta.url);
    for (const name of readdirSync(url).sort())
      if (name.endsWith(ending)) hash.update(readFileSync(new URL(name, url)));
  }
  return hash.digest('hex');
}

/** As in `network/train.py`. */
export const adapterFingerprints = () => ({
  needs: fingerprintOf(['needs', '.txt']),
  embedder: fingerprintOf(['homes', '.txt'], ['topics', '.json']),
  reader: fingerprintOf(['homes', '.txt']),
});

/** What `npm run train` fits rests on the adapters too. */
export const weightsFingerprint = () =>
  fingerprintOf(
    ['topics', '.json'],
    ['aspects', '.json'],
    ['homes', '.txt'],
    ['needs', '.txt'],
    ['needs', '.json'],
    ['../weights', '.safetensors'],
  );
