import type { AccessCode, Appearance } from '@porchlight/shared/contract';

export const DEFAULT_APPEARANCE: Appearance = {
  mode: 'bubble',
  side: 'right',
  color: '#f5a524',
  greeting: '',
};

const escaped = (text: string) => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The one line for the host's site. Options at their defaults are left out. */
export function scriptTag({ url, shortId }: AccessCode, appearance: Appearance): string {
  const options = (Object.keys(DEFAULT_APPEARANCE) as (keyof Appearance)[])
    .filter((name) => appearance[name] !== DEFAULT_APPEARANCE[name])
    .map((name) => ` data-${name}="${escaped(appearance[name])}"`);
  return `<script src="${new URL(url).origin}/widget.js" data-code="${shortId}"${options.join('')} async></script>`;
}
