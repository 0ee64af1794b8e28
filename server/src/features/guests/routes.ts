import type { OpenChat } from '@porchlight/shared/contract';
import type { FastifyRequest } from 'fastify';
import { toJson } from '../../db/json.ts';
import { digest } from '../../db/secrets.ts';
import { AppError } from '../../domain/base/errors.ts';
import {
  type Conversation,
  findConversation,
  resumeConversation,
} from '../../domain/conversations/conversations.ts';
import { readHistory } from '../../domain/conversations/history.ts';
import { describeProperty } from '../../domain/knowledge/guest-property.ts';
import { noticesIn } from '../../domain/knowledge/in-language.ts';
import { currentNotices } from '../../domain/knowledge/notices.ts';
import { translationSettings } from '../../domain/knowledge/translation-store.ts';
import { emergencyCalls } from '../../domain/properties/emergency-calls.ts';
import { zoneOf } from '../../domain/properties/local-time.ts';
import { findProperty } from '../../domain/properties/properties.ts';
import { findLiveAccessCode } from '../../domain/stays/access-codes.ts';
import { createGuest, findGuestByToken, returningGuest } from '../../domain/stays/guests.ts';
import { unlocksWith } from '../../domain/stays/unlock.ts';
import type { Routes, Uses } from '../services.ts';
import { readHome } from './home.ts';
import { checkOrigin } from './origin-check.ts';
import { startersFor } from './starters.ts';

export const guestRoutes: Routes<
  Uses<'db' | 'write' | 'publicUrl' | 'knowledge' | 'viator' | 'recentCalls'>
> = (route, services) => {
  const { db, write, publicUrl, recentCalls } = services;

  async function usableCode(request: FastifyRequest, shortId: string) {
    const code = await findLiveAccessCode(db, shortId);
    checkOrigin(request, code, publicUrl);
    return code;
  }

  async function open(
    conversation: Conversation,
    language = conversation.language,
  ): Promise<OpenChat> {
    const { property, clearance, thread, hasPerson, stay, doorCode } = conversation;
    recentCalls.remember(thread.id, property);
    const notices = await noticesIn(
      db,
      conversation,
      language,
      await currentNotices(db, conversation, 'chat'),
    );
    const { version } = await translationSettings(db, property.ownerId);
    const { faqVersion, factsVersion } = property;
    const stayParts = [stay?.closesAt, stay?.checkIn, stay?.checkInTime];
    const described = await describeProperty(db, property.id, conversation);
    const history = await readHistory(db, { ...conversation, shownLanguage: language }, 1);
    const isNew = history.messages.every(({ isTimed }) => isTimed);
    return {
      ...described,
      starters: isNew ? await startersFor(services, conversation, described.hostContact) : [],
      thread_id: thread.id,
      clearance,
      email: thread.email,
      hasPerson,
      stay: stay ? { ...stay, timeZone: zoneOf(property) } : null,
      mayUnlock: (await unlocksWith(db, conversation)) !== null,
      notices: notices.map(({ text }) => text),
      originalNotices: notices.map(({ original }) => original ?? null),
      guideVersion: digest(
        toJson([faqVersion, factsVersion, version, clearance, doorCode, notices, ...stayParts]),
      ),
      platformSafe: property.platformSafe === 1,
      emergencyCalls: emergencyCalls(property),
      history,
    };
  }

  route('GET /api/auth/guest-token/:shortId', async ({ params, request }) => {
    const { token } = await createGuest(db, write, await usableCode(request, params.shortId));
    return { guestToken: token };
  });

  route('GET /api/auth/guest-check/:shortId', async ({ params, request }) => {
    try {
      await usableCode(request, params.shortId);
      return { problem: null };
    } catch (error) {
      // A 200, or the browser would add a console line of its own to the widget's one.
      if (error instanceof AppError) return { problem: error.message };
      throw error;
    }
  });

  route('POST /api/auth/validate-guest-token', async ({ body }) => {
    const guest = await findGuestByToken(db, body.token);
    if (!guest) return { isValid: false as const };
    return { isValid: true as const, ...(await describeProperty(db, guest.propertyId, guest)) };
  });

  const entering = {
    adviseOnOutage: ({ shortId }: { shortId: string }) => ({
      emergencyCalls: recentCalls.recall(shortId),
    }),
  };
  route('POST /api/auth/guest-entry', entering, async ({ body, request }) => {
    const code = await usableCode(request, body.shortId);
    // Before the first write, which a full disk refuses.
    recentCalls.remember(code.shortId, await findProperty(db, code.propertyId));
    const returning = body.token ? await returningGuest(db, body.token, code) : null;
    const { token, guest } =
      body.token && returning
        ? { token: body.token, guest: returning }
        : await createGuest(db, write, code);
    return {
      guestToken: token,
      ...(await open(await resumeConversation(db, guest, {}), body.language)),
    };
  });

  route('GET /ai/home', { perMinute: 120 }, async ({ caller, query }) => {
    const conversation = await findConversation(db, caller, query.threadId);
    return readHome(services, conversation, query.language ?? conversation.language);
  });

  route('GET /ai/open', async ({ caller, query }) =>
    open(await resumeConversation(db, caller, query), query.language),
  );
};
