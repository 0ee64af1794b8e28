import type { View } from './view.ts';

/** Opens WhatsApp with the host's number. Nothing is drawn where there is none. */
export function ContactLink({ chat, t }: View) {
  const contact = chat.opened?.hostContact;
  if (!contact?.phone) return null;
  return (
    <a
      class="chip"
      href={`https://wa.me/${contact.phone.replace(/\D/g, '')}`}
      target="_blank"
      rel="noreferrer"
    >
      {t('contact', { name: contact.name })}
    </a>
  );
}
