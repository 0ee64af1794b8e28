import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Manifest } from 'vite';
import { PUBLIC } from './layout.ts';

const read = (file: string) => readFileSync(join(PUBLIC, file));
const gzipped = (files: Iterable<string>) =>
  [...files].reduce((total, file) => total + gzipSync(read(file)).length, 0);

function loginScripts(): Set<string> {
  const manifest: Manifest = JSON.parse(read('.vite/manifest.json').toString());
  const withImports = (key: string): string[] => {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The console's build has no ${key}.`);
    return [chunk.file, ...(chunk.imports ?? []).flatMap(withImports)];
  };
  return new Set(
    ['index.html', 'src/app/toasts.tsx', 'src/features/auth/login-page.tsx'].flatMap(withImports),
  );
}

/** A widget file with the chunks that it imports outright. */
function withStaticImports(file: string): string[] {
  const imports = read(file)
    .toString()
    .matchAll(/(?:from|import)\s*["'`]\.\/([\w.-]+\.js)/g);
  return [file, ...[...imports].flatMap(([, name]) => withStaticImports(`widget/${name}`))];
}

function usableChatBytes(): number {
  const { chat, texts }: { chat: string; texts: Record<string, string> } = JSON.parse(
    read('widget/manifest.json').toString(),
  );
  const longestTexts = Math.max(...Object.values(texts).map((file) => gzipped([`widget/${file}`])));
  return gzipped(new Set(['widget.js', ...withStaticImports(`widget/${chat}`)])) + longestTexts;
}

/** Prints each download's weight in gzip bytes, and throws if one is over its budget. */
export function checkBudgets(): void {
  const budgets: [name: string, bytes: number, limit: number][] = [
    ['widget.js', gzipped(['widget.js']), 3_000],
    ['the widget until the chat is usable', usableChatBytes(), 20_000],
    ['script to show /login', gzipped(loginScripts()), 170_000],
  ];
  for (const [name, bytes, limit] of budgets) {
    if (bytes > limit) throw new Error(`Over budget: ${name} is ${bytes} bytes gzip, of ${limit}.`);
    console.log(`  ${name}: ${bytes} of ${limit} bytes gzip`);
  }
}
