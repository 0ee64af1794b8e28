import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '@porchlight/shared/i18n/languages';

interface WidgetManifest {
  chat: string;
  texts: Record<Language, string>;
}

/** The widget alone. It names every file up front, so that they all load in one round trip. */
export async function guestPage(
  publicDir: string,
  shortId: string,
  language: Language,
): Promise<string> {
  const manifest: WidgetManifest = JSON.parse(
    await readFile(join(publicDir, 'widget', 'manifest.json'), 'utf8'),
  );
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="robots" content="noindex">
<meta name="color-scheme" content="light dark">
<title>Porchlight</title>
<link rel="icon" href="/favicon.svg">
<script src="/widget.js" async></script>
<link rel="modulepreload" href="/widget/${manifest.chat}">
<link rel="modulepreload" href="/widget/${manifest.texts[language]}">
</head>
<body><main><porchlight-chat mode="page" code="${encodeURIComponent(shortId)}"></porchlight-chat></main></body>
</html>`;
}
