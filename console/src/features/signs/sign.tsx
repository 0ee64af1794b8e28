import type { Language } from '@porchlight/shared/i18n/languages';

export const PAPERS = ['a4', 'letter', 'card'] as const;
export type Paper = (typeof PAPERS)[number];

/** A sign speaks every language at once, whichever the console is in. */
const WORDS: Record<Language, [call: string, help: string]> = {
  en: ['Questions? Scan me.', 'Wi-Fi, check-out and more. No app needed.'],
  es: ['¿Dudas? Escanéame.', 'Wifi, salida y mucho más. Sin instalar nada.'],
  fr: ['Une question ? Scannez-moi.', 'Wi-Fi, départ et plus. Sans application.'],
  de: ['Fragen? Einfach scannen.', 'WLAN, Abreise und mehr. Ohne App.'],
  it: ['Domande? Inquadra il codice.', 'Wi-Fi, check-out e altro. Senza app.'],
  pt: ['Dúvidas? Leia o código.', 'Wi-Fi, check-out e mais. Sem instalar nada.'],
  nl: ['Vragen? Scan mij.', 'Wifi, uitchecken en meer. Geen app nodig.'],
  pl: ['Pytania? Zeskanuj kod.', 'Wi-Fi, wymeldowanie i nie tylko. Bez aplikacji.'],
};

interface Props {
  name: string;
  url: string;
  image: string;
}

const FULL_SIZE_CHARACTERS = 24;

/** A long name is set smaller, so that it takes the room of a short one. */
const scaleFor = ({ length }: string) => Math.min(1, Math.sqrt(FULL_SIZE_CHARACTERS / length));

function SignSide({ name, url, image }: Props) {
  return (
    <div className="sign-face">
      <p className="sign-name">
        <span style={{ fontSize: `${scaleFor(name)}em` }}>{name}</span>
      </p>
      <img src={image} alt={url} />
      <div className="sign-words">
        {Object.entries(WORDS).map(([language, [call, help]]) => (
          <p key={language} lang={language}>
            <b>{call}</b>
            {help}
          </p>
        ))}
      </div>
      <p className="sign-address">{url}</p>
    </div>
  );
}

/** One sheet. A table card has two faces, and stands when folded between them. */
export function Sign({ paper, ...side }: Props & { paper: Paper }) {
  return (
    <article className={`sign ${paper === 'card' ? 'folded' : paper}`}>
      {paper === 'card' && <SignSide {...side} />}
      <SignSide {...side} />
    </article>
  );
}
