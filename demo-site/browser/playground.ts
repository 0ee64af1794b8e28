const form = document.querySelector('form') as HTMLFormElement;
const chat = document.querySelector('porchlight-chat') as HTMLElement;
const snippet = document.querySelector('code') as HTMLElement;
const loader = document.querySelector('script[src$="widget.js"]') as HTMLScriptElement;

function apply(): void {
  const options = [...new FormData(form)].map(([name, value]) => [name, String(value)] as const);
  for (const [name, value] of options) chat.setAttribute(name, value);
  const attributes = options
    .filter(([, value]) => value)
    .map(([name, value]) => ` data-${name}="${value.replaceAll('"', '&quot;')}"`);
  snippet.textContent = `<script src="${loader.src}" data-code="${chat.getAttribute('code')}"${attributes.join('')} async></script>`;
}

form.addEventListener('input', apply);
form.addEventListener('submit', (event) => event.preventDefault());
apply();
