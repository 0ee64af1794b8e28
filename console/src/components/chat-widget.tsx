import type { Visibility } from '@porchlight/shared/rules/visibility';
import { useEffect, useRef } from 'react';
import { useLanguage } from '../lib/i18n.ts';

interface Props {
  /** An access code, or else a token. */
  code?: string;
  token?: string;
  propertyId?: string;
  previewAs?: Visibility;
}

/** The guests' own widget, filling its parent. The console has no chat interface of its own. */
export function ChatWidget({ code = '', token, propertyId, previewAs }: Props) {
  const slot = useRef<HTMLDivElement>(null);
  const language = useLanguage();

  useEffect(() => {
    const element = document.createElement('porchlight-chat');
    for (const [name, value] of Object.entries({ mode: 'inline', code, language }))
      element.setAttribute(name, value);
    if (token) Object.assign(element, { signedIn: { token, propertyId, previewAs } });
    slot.current?.append(element);
    return () => element.remove();
  }, [code, token, propertyId, previewAs, language]);

  return (
    <div ref={slot} className="min-h-0 flex-1 [--porchlight-height:100%]">
      <script async src="/widget.js" />
    </div>
  );
}
