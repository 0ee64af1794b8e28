const SVG = 'http://www.w3.org/2000/svg';

/** The loader has no room for catalogues, and the launcher needs its name before they load. */
const LABELS: Record<string, string> = {
  es: 'Haz una pregunta',
  fr: 'Poser une question',
  de: 'Eine Frage stellen',
  it: 'Fai una domanda',
  pt: 'Fazer uma pergunta',
  nl: 'Stel een vraag',
  pl: 'Zadaj pytanie',
};

export function launcherLabel(language: string | null): string {
  return LABELS[(language ?? navigator.language).slice(0, 2)] ?? 'Ask a question';
}

export function createLauncher(): HTMLButtonElement {
  const button = document.createElement('button');
  const icon = button.appendChild(document.createElementNS(SVG, 'svg'));
  icon.setAttribute('viewBox', '0 0 24 24');
  icon
    .appendChild(document.createElementNS(SVG, 'path'))
    .setAttribute(
      'd',
      'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
    );
  button.part.add('launcher');
  return button;
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
export function textColorOn(color: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce(
    (total, weight, at) =>
      total + weight * (Number.parseInt(color.slice(1 + 2 * at, 3 + 2 * at), 16) / 255) ** 2.2,
    0,
  );
  return luminance > 0.18 ? '#000' : '#fff';
}
