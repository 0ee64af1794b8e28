import type { Parsed } from '@porchlight/shared/contract';
import { isUniqueViolation } from '../../db/errors.ts';
import { AppError } from '../../domain/base/errors.ts';
import {
  findConversation,
  resumeConversation,
  setGuestEmail,
} from '../../domain/conversations/conversations.ts';
import { eraseThread } from '../../domain/conversations/erase.ts';
import { readHistory } from '../../domain/conversations/history.ts';
import { rateAnswer } from '../../domain/conversations/open-questions.ts';
import { maySendPhotos, postPhoto, readGuestPhoto } from '../../domain/conversations/photos.ts';
import { wantsEventStream } from '../../http/event-stream.ts';
import { readPhotoUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';
import { answerGuest, type ChatServices, type Exchange } from './answer-guest.ts';
import { outageAdvice } from './outage-advice.ts';
import { readRepeatedRun, readRun } from './runs.ts';
import { streamReply } from './stream-reply.ts';

export const chatRoutes: Routes<ChatServices & Uses<'recentCalls'>> = (route, services) => {
  const { db, write, recentCalls } = services;

  route('GET /ai/start', async ({ caller, query }) => {
    const { thread, property } = await resumeConversation(db, caller, query);
    recentCalls.remember(thread.id, property);
    return { thread_id: thread.id };
  });

  const asking = {
    perMinute: 60,
    adviseOnOutage: (body: Parsed<'POST /ai/chat', 'body'>) => outageAdvice(services, body),
  };
  route('POST /ai/chat', asking, async ({ caller, body, request, reply }) => {
    const conversation = await findConversation(db, caller, body.thread_id, body.propertyId);
    recentCalls.remember(body.thread_id, conversation.property);
    const started = await answerGuest(services, conversation, body).catch(
      async (error): Promise<Exchange> => {
        if (!body.clientMessageId || !isUniqueViolation(error)) throw error;
        return { stored: await readRepeatedRun(db, conversation, body.clientMessageId) };
      },
    );
    const logFault = (err: unknown) => request.log.error({ err }, 'a reply was not finished');
    if (wantsEventStream(request)) await streamReply(reply, started).catch(logFault);
    else started.finish?.(() => {}).catch(logFault);
    return started.stored;
  });

  route('POST /ai/check', async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id, body.propertyId);
    return readRun(db, conversation, body.run_id);
  });

  route('GET /ai/conversation/history', async ({ caller, query }) => {
    const conversation = await findConversation(db, caller, query.threadId, query.propertyId);
    return readHistory(db, conversation, query.page);
  });

  route('POST /ai/rate', async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id);
    await write((tx) => rateAnswer(tx, conversation, body.messageId, body.helpful));
  });

  route('POST /ai/conversation/email', { perMinute: 10 }, async ({ caller, body }) => {
    const conversation = await findConversation(db, caller, body.thread_id);
    await write((tx) => setGuestEmail(tx, conversation, body.email));
  });

  route('POST /ai/conversation/erase', async ({ caller, body }) => {
    const { threads } = await findConversation(db, caller, body.thread_id);
    await write(async (tx) => {
      for (const thread of threads) await eraseThread(tx, thread);
    });
  });

  route('POST /ai/conversation/photos', { perMinute: 10 }, async ({ caller, query, request }) => {
    const conversation = await findConversation(db, caller, query.threadId);
    if (!maySendPhotos(conversation))
      throw new AppError('FORBIDDEN', "Only a home's guests can send photos.");
    const { image } = await readPhotoUpload(request);
    const language = conversation.thread.language ?? query.language ?? conversation.language;
    return { _id: await write((tx) => postPhoto(tx, conversation, image, language)) };
  });

  route('GET /ai/conversation/photos/:id', ({ caller, params }) =>
    readGuestPhoto(db, caller, params.id),
  );

  route('POST /ai/conversation/save', async ({ caller, body }) => {
    await findConversation(db, caller, body.threadId, body.propertyId);
  });
};
