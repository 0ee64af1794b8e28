/** What the pages need to know about the Porchlight server that they embed. */
export interface Embeds {
  server: string;
  cottage: string;
  flat: string;
  /** A QR code's short id, which a site must not be able to use. */
  guestCode: string;
}

export interface Page {
  title: string;
  head?: string;
  body: string;
  /** The page's Content-Security-Policy. */
  policy?: string;
}

export function widgetTag({ server, cottage }: Embeds, attributes = '', code = cottage): string {
  return `<script src="${server}/widget.js" data-code="${code}" ${attributes} async></script>`;
}

export function render({ title, head = '', body }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Saltmarsh Stays (demo)</title>
<link rel="icon" href="/coast.svg">
<link rel="stylesheet" href="/site.css">
${head}
</head>
<body>
<header>
  <a class="brand" href="/">Saltmarsh Stays</a>
  <nav><a href="/playground">Playground</a> <a href="/awkward">Awkward pages</a></nav>
</header>
<main>${body}</main>
<footer>A demo site for Porchlight. The homes are invented, and nothing can be booked.</footer>
</body>
</html>`;
}
