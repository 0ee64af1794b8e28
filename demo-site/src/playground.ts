import type { Embeds, Page } from './page.ts';

const select = (label: string, name: string, values: string[]) =>
  `<label>${label} <select name="${name}">${values.map((value) => `<option>${value}</option>`).join('')}</select></label>`;

const input = (label: string, name: string, type: string, value: string) =>
  `<label>${label} <input name="${name}" type="${type}" value="${value}"></label>`;

export const playground = ({ server, cottage }: Embeds): Page => ({
  title: 'Playground',
  head: `<script src="${server}/widget.js" async></script><script type="module" src="/playground.js"></script>`,
  body: `
<h1>Playground</h1>
<p class="lead">Change an option, and the chat follows.</p>
<form class="options">
  ${select('Mode', 'mode', ['bubble', 'inline'])}
  ${select('Side', 'side', ['right', 'left'])}
  ${select('Language', 'language', ['en', 'es', 'fr', 'de', 'it', 'pt', 'nl', 'pl'])}
  ${input('Colour', 'color', 'color', '#1f5f6b')}
  ${input('Greeting', 'greeting', 'text', '')}
  ${input('From the side', 'offset-x', 'number', '20')}
  ${input('From the bottom', 'offset-y', 'number', '20')}
  ${input('Layer', 'z-index', 'number', '99999')}
</form>
<p><code></code></p>
<p>
  <button type="button" onclick="Porchlight.open()">open()</button>
  <button type="button" onclick="Porchlight.close()">close()</button>
  <button type="button" onclick="Porchlight.ask('Can we bring a dog?')">ask()</button>
</p>
<porchlight-chat code="${cottage}"></porchlight-chat>`,
});
