import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '@porchlight/shared/i18n/languages';
import type { Db } from '../../db/schema.ts';

interface WidgetManifest {
  /** All that the guest page needs before it is usable. */
  page: Record<Language, string[]>;
}

const guestPath = (shortId: string) => `/guest-chat/${encodeURIComponent(shortId)}`;

/** The widget alone. It names every file up front, so that they all load in one round trip. */
export async function guestPage(
  publicDir: string,
  shortId: string,
  language: Language,
): Promise<string> {
  const manifest: WidgetManifest = JSON.parse(
    await readFile(join(publicDir, 'widget', 'manifest.json'), 'utf8'),
  );
  const path = guestPath(shortId);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="robots" content="noindex">
<meta name="color-scheme" content="light dark">
<title>Porchlight</title>
<link rel="icon" href="/favicon.svg">
<link rel="manifest" href="${path}/manifest.webmanifest">
<link rel="apple-touch-icon" href="${path}/icon.png">
<script src="/widget.js" async></script>
${manifest.page[language].map((file) => `<link rel="modulepreload" href="/widget/${file}">`).join('\n')}
</head>
<body><main><porchlight-chat mode="page" code="${encodeURIComponent(shortId)}"></porchlight-chat></main></body>
</html>`;
}

/** What lets a phone add this one link to its home screen. */
export const webManifest = (shortId: string, name = 'Porchlight') => ({
  name,
  id: guestPath(shortId),
  start_url: guestPath(shortId),
  scope: '/guest-chat/',
  display: 'standalone',
  background_color: '#faf7f2',
  icons: [{ src: `${guestPath(shortId)}/icon.png`, sizes: '512x512', type: 'image/png' }],
});

export async function homeOfCode(db: Db, shortId: string) {
  return db
    .selectFrom('accessCodes')
    .innerJoin('properties', 'properties.id', 'accessCodes.propertyId')
    .select(['name', 'ownerId'])
    .where('shortId', '=', shortId.replaceAll('\0', ''))
    .executeTakeFirst();
}
