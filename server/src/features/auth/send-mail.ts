import type { Placeholders } from '@porchlight/shared/i18n/fill';
import type { Language } from '@porchlight/shared/i18n/languages';
import { type ServerTextKey, serverText } from '@porchlight/shared/i18n/server-texts';
import { ApiError } from '../../http/api-error.ts';
import type { Context } from '../context.ts';

type TemplateOf<Key> = Key extends `mail.${infer Name}.subject` ? Name : never;

export interface Recipient {
  username: string;
  email: string;
  language: Language;
}

/** Sends one of the catalogue's mails in the reader's language. */
export async function sendMail(
  { mailer, log }: Context,
  { username, email, language }: Recipient,
  template: TemplateOf<ServerTextKey>,
  values: Placeholders & { code?: string; link?: string },
): Promise<void> {
  const all = { name: username, ...values };
  try {
    await mailer.send({
      to: email,
      subject: serverText(language, `mail.${template}.subject`, all),
      text: serverText(language, `mail.${template}.body`, all),
      gist: values.code ?? values.link,
    });
  } catch (error) {
    log.error({ err: error }, 'mail was not sent');
    const message = 'The mail could not be sent. Try again, or tell the admin.';
    throw new ApiError('MAIL_FAILED', message, { retryAfterSeconds: 30 });
  }
}
