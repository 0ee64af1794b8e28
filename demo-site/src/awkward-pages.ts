import { type Embeds, type Page, widgetTag } from './page.ts';

const TALL = '<div class="tall"></div>';

/** Pages that do what breaks chat widgets on real sites. The browser tests visit each. */
export function awkwardPages(embeds: Embeds): Record<string, Page> {
  const { server, cottage, flat, guestCode } = embeds;
  const tag = widgetTag(embeds);
  const styled = (title: string, css: string, body = '') => ({
    title,
    head: `<style>${css}</style>`,
    body: body + tag,
  });
  const scripted = (title: string, script: string, body = tag) => ({
    title,
    head: `<script>${script}</script>`,
    body,
  });

  return {
    plain: {
      title: 'Its own headings, lists and buttons',
      body: `<h2>Heading</h2><ul><li>Item</li></ul><button>Button</button>${tag}`,
    },
    important: styled(
      'Styles everything with !important',
      `html, body { font: italic 22px/3 cursive; color: crimson; letter-spacing: 4px; word-spacing: 9px; direction: rtl; text-transform: uppercase; --accent: lime; --x: 200px; }
       *, div, button { color: green !important; margin: 6px !important; padding: 4px !important; border: 2px dotted !important; font-size: 20px !important; transform: translateX(0) !important; }`,
    ),
    'small-root': styled('A root font size of 10px', 'html { font-size: 10px; }'),
    'large-root': styled('A root font size of 24px', 'html { font-size: 24px; }'),
    csp: {
      title: 'A strict Content-Security-Policy',
      policy: `default-src 'none'; style-src 'self'; script-src ${server}; connect-src ${server}; img-src 'self' ${server}`,
      body: widgetTag(embeds, 'data-color="#1f5f6b"'),
    },
    'trusted-types': {
      title: 'Requires Trusted Types',
      policy: "require-trusted-types-for 'script'; trusted-types 'none'",
      body: tag,
    },
    'cookie-banner': {
      title: 'A cookie banner in the same corner',
      body: `<p class="corner">This demo sets no cookies. <button>Fine</button></p>${widgetTag(embeds, 'data-side="left" data-offset-x="32" data-offset-y="120" data-z-index="5"')}`,
    },
    'near-links': styled(
      'Links beside the launcher',
      '.near { position: fixed; right: 84px; bottom: 36px; } .near + .near { right: 24px; bottom: 120px; }',
      '<a class="near" href="#beside">Beside</a><a class="near" href="#above">Above</a>',
    ),
    transform: styled(
      'A transform and a filter on the body',
      'body { transform: translateZ(0); filter: saturate(1.1); }',
      TALL,
    ),
    twice: { title: 'Includes the script twice', body: tag + tag },
    turbo: scripted(
      'Replaces its body on navigation',
      `function visit() { const body = document.createElement('body'); body.textContent = 'The next page'; document.body.replaceWith(body); }`,
      `<button onclick="visit()">Next page</button>${tag}`,
    ),
    head: { title: 'Loads the script in its head', head: tag.replace(' async', ''), body: '' },
    'tag-manager': scripted(
      'Loads the script from a tag manager',
      `addEventListener('load', () => { const script = document.createElement('script'); script.src = '${server}/widget.js'; script.dataset.code = '${cottage}'; document.head.append(script); });`,
      '',
    ),
    'no-storage': scripted(
      'Blocks localStorage',
      `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked', 'SecurityError'); } });`,
    ),
    shortcuts: scripted(
      'Has one-key shortcuts',
      `for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, ({ key }) => { if (key === 'k') document.querySelector('output').value = 'The shortcut fired'; });`,
      `<p>Press K. <output></output></p>${tag}`,
    ),
    'below-the-fold': {
      title: 'An inline chat below the fold',
      body: TALL + widgetTag(embeds, 'data-mode="inline"'),
    },
    'two-homes': {
      title: 'Two inline chats for two homes',
      body: `<div class="pair">${[cottage, flat].map((code) => `<div>${widgetTag(embeds, 'data-mode="inline"', code)}</div>`).join('')}</div>`,
    },
    themed: styled(
      'Themed by variables and parts',
      'porchlight-chat { --porchlight-accent: #5b2a86; --porchlight-on-accent: #fff; --porchlight-font: Georgia, serif; } porchlight-chat::part(launcher) { border-radius: 12px; }',
    ),
    react: {
      title: 'Inside a React app',
      head: `<script src="${server}/widget.js" async></script><script type="module" src="/react-app.js"></script>`,
      body: `<div id="app" data-cottage="${cottage}" data-flat="${flat}"></div>`,
    },
    'guest-code': {
      title: 'Uses a guest code by mistake (see the console)',
      body: widgetTag(embeds, '', guestCode),
    },
  };
}
