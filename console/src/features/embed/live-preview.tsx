import type { Appearance } from '@porchlight/shared/contract';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../lib/i18n.ts';
import { currentToken } from '../../lib/session.ts';

/** The real widget on a stand-in page, answering as it would answer a visitor. */
export function LivePreview({
  propertyId,
  appearance,
}: {
  propertyId: string;
  appearance: Appearance;
}) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [chat, setChat] = useState<HTMLElement>();

  function mount(page: Document | null): void {
    const signedIn = { token: currentToken(), propertyId, previewAs: 'public' };
    const element = page?.createElement('porchlight-chat');
    if (element) page?.querySelector('main')?.append(Object.assign(element, { signedIn }));
    setChat(element);
  }

  useEffect(() => {
    for (const [name, value] of Object.entries({ ...appearance, language }))
      chat?.setAttribute(name, value);
  }, [chat, appearance, language]);

  return (
    <iframe
      title={t('embed.preview')}
      src="/widget-preview.html"
      className="card h-160 w-full"
      onLoad={(event) => mount(event.currentTarget.contentDocument)}
    />
  );
}
