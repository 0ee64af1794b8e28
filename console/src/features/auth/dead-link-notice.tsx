import { type Language, pickLanguage } from '@porchlight/shared/i18n/languages';
import { GUEST_LANGUAGE_KEY } from '@porchlight/shared/storage';
import { useSearchParams } from 'react-router-dom';
import { Notice } from '../../components/notice.tsx';
import { storage } from '../../lib/storage.ts';

const TEXTS: Record<Language, { invalid: string; expired: string }> = {
  en: {
    invalid:
      "This guest link is not valid. Please ask your host for a new link or QR code. As a guest, you don't need to log in.",
    expired:
      "This guest link has expired. Please ask your host for a new link or QR code. As a guest, you don't need to log in.",
  },
  es: {
    invalid:
      'Este enlace no es válido. Pide a tu anfitrión un nuevo enlace o código QR. Como huésped, no necesitas iniciar sesión.',
    expired:
      'Este enlace ha caducado. Pide a tu anfitrión un nuevo enlace o código QR. Como huésped, no necesitas iniciar sesión.',
  },
  fr: {
    invalid:
      'Ce lien n’est pas valide. Demandez un nouveau lien ou QR code à votre hôte. En tant que voyageur, vous n’avez pas à vous connecter.',
    expired:
      'Ce lien a expiré. Demandez un nouveau lien ou QR code à votre hôte. En tant que voyageur, vous n’avez pas à vous connecter.',
  },
  de: {
    invalid:
      'Dieser Gästelink ist ungültig. Bitten Sie Ihren Gastgeber um einen neuen Link oder QR-Code. Als Gast müssen Sie sich nicht anmelden.',
    expired:
      'Dieser Gästelink ist abgelaufen. Bitten Sie Ihren Gastgeber um einen neuen Link oder QR-Code. Als Gast müssen Sie sich nicht anmelden.',
  },
  it: {
    invalid:
      'Questo link non è valido. Chiedi al tuo host un nuovo link o codice QR. Come ospite, non devi accedere.',
    expired:
      'Questo link è scaduto. Chiedi al tuo host un nuovo link o codice QR. Come ospite, non devi accedere.',
  },
  pt: {
    invalid:
      'Este link não é válido. Peça ao seu anfitrião um novo link ou código QR. Como hóspede, não precisa de iniciar sessão.',
    expired:
      'Este link expirou. Peça ao seu anfitrião um novo link ou código QR. Como hóspede, não precisa de iniciar sessão.',
  },
  nl: {
    invalid:
      'Deze link is niet geldig. Vraag je host om een nieuwe link of QR-code. Als gast hoef je niet in te loggen.',
    expired:
      'Deze link is verlopen. Vraag je host om een nieuwe link of QR-code. Als gast hoef je niet in te loggen.',
  },
  pl: {
    invalid:
      'Ten link jest nieprawidłowy. Poproś gospodarza o nowy link lub kod QR. Jako gość nie musisz się logować.',
    expired:
      'Ten link wygasł. Poproś gospodarza o nowy link lub kod QR. Jako gość nie musisz się logować.',
  },
};

/** For a guest whose link has led here. It is in their language, which the console may not have. */
export function DeadLinkNotice() {
  const [params] = useSearchParams();
  const problem = params.get('guest');
  const language = pickLanguage([
    params.get('lng'),
    storage.get(GUEST_LANGUAGE_KEY),
    ...navigator.languages,
  ]);
  if (!problem) return null;
  return (
    <Notice>
      <p lang={language}>{TEXTS[language][problem === 'expired' ? 'expired' : 'invalid']}</p>
    </Notice>
  );
}
