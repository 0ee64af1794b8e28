import type { Language } from '@porchlight/shared/i18n/languages';
import { timedText } from '@porchlight/shared/i18n/timed-texts';

export type Note = 'ended' | 'stop' | 'stopped' | 'stopUnknown';

/** A few words for a guest, which need no script. All of them are ours, so nothing has to be escaped. */
export function notePage(note: Note, language: Language): string {
  const title = timedText(language, `page.${note}.title`);
  const form = `<form method="post"><button>${timedText(language, 'page.stop.button')}</button></form>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<link rel="icon" href="/favicon.svg">
<link rel="stylesheet" href="/note.css">
</head>
<body><main>
<img src="/favicon.svg" alt="" width="56" height="56">
<h1>${title}</h1>
<p>${timedText(language, `page.${note}.text`)}</p>
${note === 'stop' ? form : ''}
</main></body>
</html>`;
}
