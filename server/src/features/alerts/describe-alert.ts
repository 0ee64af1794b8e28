import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { type TeamTextKey, teamText } from '@porchlight/shared/i18n/team-texts';
import type { Need } from '@porchlight/shared/rules/needs';
import type { Db, Row } from '../../db/schema.ts';
import { HOUR } from '../../db/time.ts';
import type { AlertEvent } from '../../domain/base/job-queue.ts';
import { messagesOf, pageOf } from '../../domain/conversations/history.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { type HomeReader, release, teamWith } from '../../domain/knowledge/gate.ts';
import { codesAt } from '../../domain/knowledge/secrets.ts';
import { describeRequest } from './describe-request.ts';
import type { Alert } from './send-alert.ts';

type Message = Row<'messages'>;

interface Reader {
  language: TeamLanguage;
  way: 'mail' | 'push' | 'webhook';
}

const TITLES: Partial<Record<Need, TeamTextKey>> = {
  emergency: 'alert.emergency',
  lockout: 'alert.urgent',
  unresolved: 'alert.unresolved',
  person: 'alert.person',
  complaint: 'alert.complaint',
  booking: 'alert.booking',
  damage: 'alert.damage',
  fault: 'alert.fault',
  request: 'alert.request',
};

function titleOf(
  reason: AlertEvent['reason'],
  reply: Message | undefined,
  property: string,
  language: TeamLanguage,
) {
  const about = reply?.need && TITLES[reply.need];
  const title = (key: TeamTextKey) => teamText(language, key, { property });
  if (reason !== 'reminder') return title(about ?? `alert.${reason}`);
  if (!about || reply.alert === 'routine') return title('alert.reminder');
  const frame = reply.alert === 'emergency' ? 'alert.unacknowledged' : 'alert.unanswered';
  return teamText(language, frame, { title: title(about) });
}

/** An answer goes under its heading. One that may not leave is named by that alone. */
function toldIn(reply: Message, team: HomeReader, { way, language }: Reader): string {
  const { content, note, postscript, sources = [] } = presentToHost(reply);
  const headings =
    reply.outcome === 'suggest' ? [] : sources.map(({ question }) => `[${question}]`);
  const say = (visibility: Message['visibility'], ...parts: (string | undefined)[]) =>
    release({ visibility, content: [...headings, ...parts].filter(Boolean).join(' ') }, team, way);
  return (
    say(reply.visibility, content, note) ??
    say('guest', teamText(language, 'alert.leftOut'), postscript) ??
    ''
  );
}

/** What is wrong and what the guest has been told, from their message and the two exchanges before it. */
export async function describeAlert(
  db: Db,
  reason: AlertEvent['reason'],
  message: Message,
  property: Row<'properties'>,
  reader: Reader,
): Promise<Pick<Alert, 'title' | 'text' | 'need' | 'earlier' | 'told'>> {
  const team = teamWith(await codesAt(db, property));
  const since = new Date(Date.parse(message.createdAt) - HOUR).toISOString();
  const { rows } = await pageOf(
    messagesOf(db, message.threadId)
      .where('position', '<=', message.position + 1)
      .where('createdAt', '>', since),
    6,
  );
  const reply = rows.find(({ replyTo }) => replyTo === message.id);
  const context = reply ? rows.filter(({ id }) => id !== message.id) : [];
  const earlier = context.filter(({ author }) => author === 'guest');
  const replies = context.filter(({ author }) => author === 'assistant');
  const request =
    message.requestId && (await describeRequest(db, message.requestId, reader.language));
  return {
    title: titleOf(reason, reply, property.name, reader.language),
    text: release({ ...message, content: request || message.content }, team, reader.way) ?? '',
    need: reply?.need ?? undefined,
    earlier: earlier.map((row) => release(row, team, reader.way)).join('\n') || undefined,
    told: replies.map((row) => toldIn(row, team, reader)).join('\n\n') || undefined,
  };
}
