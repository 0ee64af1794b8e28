import { guestRequest } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { listTurnovers } from '../../domain/cleaning/turnovers.ts';
import { findRequest } from '../../domain/conversations/list-requests.ts';
import { release, teamWith } from '../../domain/knowledge/gate.ts';
import { codesAt } from '../../domain/knowledge/secrets.ts';
import { propertiesFor, type UserActor } from '../../domain/properties/permissions.ts';
import { outlineOf } from '../../domain/stays/windows.ts';
import type { Uses } from '../services.ts';

/** The subject as it is now, with no door code, PIN or link. Undefined if it is gone, or no longer this user's to read. */
export async function describeEvent(
  { db, publicUrl }: Uses<'db' | 'publicUrl'>,
  user: UserActor,
  { type, propertyId, subjectId: id }: Row<'deliveries'>,
): Promise<object | undefined> {
  if (type === 'test') return {};
  const [home] = await propertiesFor(db, user, 'alerts:receive', [propertyId]);
  if (!home) return undefined;
  const property = { _id: home.id, name: home.name };
  const team = teamWith(await codesAt(db, home));
  const masked = (content: string) => release({ content, visibility: 'guest' }, team, 'webhook');

  switch (type) {
    case 'stay.created':
    case 'stay.updated': {
      const stay = await db.selectFrom('stays').selectAll().where('id', '=', id).executeTakeFirst();
      return stay && { _id: id, property, ...outlineOf(stay, home) };
    }
    case 'request.created':
    case 'request.updated': {
      const request = await findRequest(db, id);
      return request && { ...guestRequest.parse(request), note: masked(request.note) };
    }
    case 'message.created': {
      const message = await db
        .selectFrom('messages')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!message) return undefined;
      const { threadId, author, sender, language, outcome } = message;
      const text = release(message, team, 'webhook') ?? null;
      return {
        _id: id,
        property,
        threadId,
        author,
        sender,
        language,
        outcome,
        text,
        url: `${publicUrl}/inbox/${threadId}`,
      };
    }
    case 'task.created':
    case 'task.updated': {
      const [task] = await listTasks(db, [propertyId], { id });
      if (!task) return undefined;
      const { news: _forGuest, text, ...rest } = task;
      return { ...rest, text: masked(text) };
    }
    case 'turnover.updated': {
      const [turnover] = await listTurnovers(db, [propertyId], { id, withPast: true });
      return turnover;
    }
  }
}
