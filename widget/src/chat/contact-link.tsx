import type { View } from './view.ts';

/** Opens WhatsApp with the host's number, and may offer to ring it. Nothing is drawn where there is none. */
export function ContactLink({ chat, t, offersCall }: View & { offersCall?: boolean }) {
  const { name = '', phone } = chat.opened?.hostContact ?? {};
  if (!phone) return null;
  return (
    <>
      {offersCall && (
        <a class="chip strong" href={`tel:${phone}`}>
          {t('call', { name })}
        </a>
      )}
      <a
        class="chip"
        href={`https://wa.me/${phone.replace(/\D/g, '')}`}
        target="_blank"
        rel="noreferrer"
      >
        {offersCall ? 'WhatsApp' : t('contact', { name })}
      </a>
    </>
  );
}
