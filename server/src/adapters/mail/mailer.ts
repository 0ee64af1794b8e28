import addressparser from 'nodemailer/lib/addressparser';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** The same on each try, so that a mailbox can drop a repeat. */
  id?: string;
  /** The code or link that the reader is waiting for, which the outbox announces. */
  gist?: string;
  /** Where a POST stops further mails of this kind. */
  stopUrl?: string;
}

export interface Mailer {
  kind: 'smtp' | 'outbox';
  /** The sender's bare address. */
  address: string;
  /** Throws a `DeliveryError` where the server refuses. `isAwaited` says that a person is waiting for the call. */
  send(mail: Mail, options?: { isAwaited?: boolean }): Promise<void>;
  /** Why mail would fail right now, found by logging in and naming the sender. */
  problem(): Promise<string | null>;
  /** Deletes the old mails that it keeps itself. */
  prune?(): Promise<void>;
}

export const addressIn = (from: string): string => addressparser(from)[0]?.address ?? from;

/** RFC 8058, with which a mailbox shows its own button for stopping. */
export const headersOf = ({ stopUrl }: Mail): Record<string, string> =>
  stopUrl
    ? { 'List-Unsubscribe': `<${stopUrl}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }
    : {};
