import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { codesIn, type Found, type Written } from '../lib/audience.ts';
import { useLazySecretCheckQuery } from '../lib/secrets.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { describeCodes } from './secret-notice.tsx';

const TEXTS = {
  offer: ['secret.inOffer', 'secret.saveAnyway'],
  reply: ['secret.inReply', 'secret.sendAnyway'],
} as const;

/** For a text that cannot be kept to the stay: with a code in it, it goes only after a second, separate tap. */
export function useCodeGuard(kind: keyof typeof TEXTS) {
  const { t } = useTranslation();
  const [check] = useLazySecretCheckQuery();
  const [held, setHeld] = useState<{ found: Found; written: string }>();
  const [why, anyway] = TEXTS[kind];
  return {
    /** Whether the text may go now. If the server cannot be asked, sending will say so. */
    async clears(body: Written): Promise<boolean> {
      const { data: found, isError } = await check({ body });
      const isHeld = found && !isError && codesIn(found).length > 0;
      setHeld(isHeld ? { found, written: body.answer } : undefined);
      return !isHeld;
    },
    /** Shown until the words change. */
    notice: (words: string, goAnyway: () => void) =>
      held?.written === words && (
        <Notice tone="bad">
          {describeCodes(held.found)} {t(why)}
          <Button onClick={goAnyway}>{t(anyway)}</Button>
        </Notice>
      ),
  };
}
