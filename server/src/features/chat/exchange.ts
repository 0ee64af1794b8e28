import type { Parsed, RunResult } from '@porchlight/shared/contract';
import { mayBeDoorCode } from '@porchlight/shared/rules/door-code';
import { reportsDanger } from '../../assistant/emergency-rules.ts';
import { detectLanguage } from '../../assistant/language.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import { fromNow } from '../../db/time.ts';
import { isUniqueViolation } from '../../db/unique-violation.ts';
import type { Context } from '../context.ts';
import type { Knowledge } from '../knowledge/audience.ts';
import { lookUp } from '../knowledge/look-up.ts';
import { withinCaps } from '../language-model/usage.ts';
import { signalThread } from '../live/signals.ts';
import { accompany, findCompany } from './accompany.ts';
import { composeReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';
import { presentRun, readRun, recentQuestions } from './history.ts';
import { entriesForModel, rephrase } from './rephrase.ts';
import { replyColumns, storeExchange } from './store-exchange.ts';

type Question = Parsed<'POST /ai/chat', 'body'>;

export interface Exchange {
  /** The run as it is stored, with the built-in reply. */
  stored: RunResult;
  /** Present while a language model may still reword that reply. */
  finish?: (onSentence: (text: string) => void) => Promise<RunResult>;
}

async function judge(
  { library, answering }: Context,
  conversation: Conversation,
  asked: Question,
  earlier: string[],
): Promise<Verdict<Knowledge>> {
  // Before the queue, which must never turn a cry for help away.
  if (reportsDanger(asked.message)) return { outcome: 'emergency' };
  const verdict = await answering.run(() => lookUp(library, conversation, asked, earlier));
  const isForPerson = asked.askHost || conversation.hasPerson;
  return isForPerson && verdict.outcome !== 'emergency' ? { outcome: 'host' } : verdict;
}

/** The built-in reply is stored first, so whatever becomes of the language model or of us, it stands. */
async function answer(
  context: Context,
  conversation: Conversation,
  asked: Question,
): Promise<Exchange> {
  const { db, llm, settings } = context;
  const { property, threadId } = conversation;
  const earlier = await recentQuestions(db, conversation);
  const verdict = await judge(context, conversation, asked, earlier);
  // A cry for help is short and in the crier's own tongue, so the likelier language is enough.
  const sure = verdict.outcome === 'emergency' ? 0.5 : undefined;
  const language = detectLanguage(asked.message, asked.language ?? property.language, sure);
  const company = await findCompany(context, conversation, asked, {
    outcome: verdict.outcome,
    language,
  });
  const composed = accompany(composeReply(verdict, conversation, language), company);

  const entries = llm && !mayBeDoorCode(asked.message) ? entriesForModel(verdict) : [];
  const isForModel = entries.length > 0 && (await withinCaps(context, property.id, threadId));
  const pendingUntil = isForModel ? fromNow(settings.llmTimeoutMs + 2000) : null;
  const { question, reply } = await storeExchange(
    context,
    conversation,
    { ...asked, language },
    composed,
    pendingUntil,
  );
  const signal = () => signalThread(context, { id: threadId, propertyId: property.id });
  await signal();
  if (composed.outcome === 'emergency') await context.bus.publish('jobs');
  const stored = presentRun(question, reply);
  if (!isForModel) return { stored };

  return {
    stored,
    async finish(onSentence) {
      const task = {
        message: asked.message,
        earlier: earlier.filter((text) => !mayBeDoorCode(text)),
        language,
        entries,
        confidence: composed.confidence,
      };
      const phrased = await rephrase(context, conversation, task, onSentence);
      const changes = {
        ...replyColumns(phrased ? accompany(phrased, company) : composed),
        pendingUntil: null,
      };
      await db.updateTable('messages').set(changes).where('id', '=', reply.id).execute();
      await signal();
      return presentRun(question, { ...reply, ...changes });
    },
  };
}

/** Answers a message and stores both sides. A repeated `clientMessageId` returns its first run. */
export async function exchange(
  context: Context,
  conversation: Conversation,
  asked: Question,
): Promise<Exchange> {
  try {
    return await answer(context, conversation, asked);
  } catch (error) {
    if (!asked.clientMessageId || !isUniqueViolation(error)) throw error;
    const first = await context.db
      .selectFrom('messages')
      .select('id')
      .where('threadId', '=', conversation.threadId)
      .where('clientMessageId', '=', asked.clientMessageId)
      .executeTakeFirstOrThrow();
    return { stored: await readRun(context.db, conversation, first.id) };
  }
}
