import type { Placeholders } from '@porchlight/shared/i18n/fill';
import { type TeamTextKey, teamText } from '@porchlight/shared/i18n/team-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Mailer } from '../../adapters/mail/mailer.ts';
import type { Db, Row } from '../../db/schema.ts';
import { randomDigits } from '../../db/secrets.ts';
import { DAY, HOUR } from '../../db/time.ts';
import { spendAttempt } from '../base/attempts.ts';
import { AppError } from '../base/errors.ts';
import type { Log } from '../base/log.ts';
import { VALID_MINUTES } from './mailed-secrets.ts';

type TemplateOf<Key> = Key extends `mail.${infer Name}.subject` ? Name : never;

type Recipient = Pick<Row<'users'>, 'username' | 'email' | 'language'>;

/** The catalogue's mails about accounts, each in its reader's language. */
export class AccountMail {
  constructor(
    private readonly db: Db,
    private readonly mailer: Mailer,
    private readonly log: Log,
    private readonly isLimited: boolean,
  ) {}

  /** Keeps a form from being used to flood someone's inbox. */
  async limit(to: string): Promise<void> {
    const allowance = { key: `mail ${to}`, tries: 10, windowMs: HOUR };
    if (this.isLimited) await spendAttempt(this.db, allowance);
  }

  /** The same for one account that mails many addresses. */
  async limitSender(userId: string): Promise<void> {
    const allowance = {
      key: `invitations ${userId}`,
      tries: LIMITS.invitationsPerDay,
      windowMs: DAY,
    };
    if (this.isLimited) await spendAttempt(this.db, allowance);
  }

  async send(
    { username, email, language }: Recipient,
    template: TemplateOf<TeamTextKey>,
    values: Placeholders & { code?: string; link?: string },
  ): Promise<void> {
    const all = { name: username, ...values };
    try {
      await this.mailer.send(
        {
          to: email,
          subject: teamText(language, `mail.${template}.subject`, all),
          text: teamText(language, `mail.${template}.body`, all),
          gist: values.code ?? values.link,
        },
        { isAwaited: true },
      );
    } catch (error) {
      this.log.error({ err: error }, 'mail was not sent');
      const message = 'The mail could not be sent. Try again, or tell the admin.';
      throw new AppError('MAIL_FAILED', message, { retryAfterSeconds: 30 });
    }
  }

  /** Mails a new six-digit code. Store it afterwards, so that a failed mail changes nothing. */
  async sendCode(recipient: Recipient): Promise<string> {
    const code = randomDigits(6);
    await this.send(recipient, 'verify', { code, minutes: VALID_MINUTES });
    return code;
  }
}
