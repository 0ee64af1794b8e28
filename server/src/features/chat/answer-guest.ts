import type { Outcome, Parsed, RunResult } from '@porchlight/shared/contract';
import { analyse } from '../../assistant/analysis.ts';
import { detectLanguage } from '../../assistant/language.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import { toJson } from '../../db/json.ts';
import { fromNow } from '../../db/time.ts';
import type { MeteredModel } from '../../domain/base/metered-model.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { recentQuestions } from '../../domain/conversations/history.ts';
import { amendMessage, postMessage } from '../../domain/conversations/post-message.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import type { Uses } from '../services.ts';
import { findAdditions, NO_ADDITIONS, withAdditions } from './additions.ts';
import { composeReply, replyColumns } from './compose-reply.ts';
import { lookUp } from './look-up.ts';
import { entriesForModel, rephrase } from './rephrase.ts';
import { presentRun } from './runs.ts';

export type ChatServices = Uses<
  'db' | 'write' | 'log' | 'knowledge' | 'embeddings' | 'answering' | 'llm'
>;

export interface Exchange {
  /** The run as it is stored, with the built-in reply. */
  stored: RunResult;
  /** Present while a language model may still reword that reply. */
  finish?: (onSentence: (text: string) => void) => Promise<RunResult>;
}

const NO_SUBJECT = ['greeting', 'thanks-and-goodbye', 'off-topic'];

function needOf(outcome: Outcome, askHost: boolean | undefined) {
  if (outcome !== 'unknown' && outcome !== 'host' && outcome !== 'emergency') return undefined;
  // A guest who passes over the suggestions has found a gap in the FAQs too.
  return askHost && outcome === 'host' ? 'unknown' : outcome;
}

/** The whole path of a guest's message. */
export async function answerGuest(
  services: ChatServices,
  conversation: Conversation,
  asked: Parsed<'POST /ai/chat', 'body'>,
): Promise<Exchange> {
  const { db, write, log, knowledge, answering, llm } = services;
  const { thread, property, preview, stay } = conversation;
  const { askHost, clientMessageId } = asked;

  // 1. Read it, once.
  const earlier = await recentQuestions(db, conversation);
  const message = analyse(asked.message, earlier.at(-1));

  // 2. Decide what it needs. Danger comes before the queue, which must never turn it away.
  const found: Verdict<Knowledge> = message.isDanger
    ? { outcome: 'emergency' }
    : await answering.run(() => lookUp(knowledge, conversation, message, asked.faqId));
  const isEmergency = found.outcome === 'emergency';
  const isForPerson = !isEmergency && (askHost || conversation.hasPerson);
  const verdict: Verdict<Knowledge> = isForPerson ? { outcome: 'host' } : found;

  // 3. Word the reply. A cry for help is short, so there the likelier language is enough.
  const expected = asked.language ?? property.language;
  const language = detectLanguage(message, expected, isEmergency ? 0.5 : undefined);
  const additions = isForPerson
    ? NO_ADDITIONS
    : await findAdditions(services, conversation, message, verdict.outcome, language);
  const builtIn = withAdditions(composeReply(verdict, conversation, language), additions);

  // 4. See whether a language model may reword it.
  const entries = llm ? entriesForModel(verdict, message.text, conversation) : [];
  const willRephrase = llm && entries.length > 0 && (await llm.withinCaps(property.id, thread.id));

  // 5. Post both sides in one transaction, so the built-in reply stands whatever happens next.
  const [question, reply] = await write(async (tx) => {
    const hasSubject = !preview && !askHost && !NO_SUBJECT.includes(message.topic ?? '');
    const question = await postMessage(tx, thread.id, {
      author: 'guest',
      text: message,
      origin: { via: 'chat', need: needOf(builtIn.outcome, askHost) },
      language,
      clientMessageId,
      topic: hasSubject ? message.topic : null,
    });
    const { content: text, ...details } = replyColumns(builtIn);
    const reply = await postMessage(tx, thread.id, {
      ...details,
      text,
      origin: { via: 'chat' },
      replyTo: question.id,
      stayId: stay?.id,
      tourKeywords: builtIn.outcome === 'tour' ? toJson(tourKeywords(message.text)) : null,
      pendingUntil: willRephrase ? fromNow(llm.model.settings.timeoutMs + 2000) : null,
    });
    return [question, reply];
  });
  const stored = presentRun(question, reply);
  if (!willRephrase) return { stored };

  // 6. Let the model reword it, and keep its wording if it passes the checks.
  async function finish(llm: MeteredModel, onSentence: (text: string) => void) {
    const task = { message: message.text, earlier, language, entries };
    const phrased = await rephrase(llm, log, conversation, task, onSentence);
    const { confidence } = builtIn;
    const final = phrased ? withAdditions({ ...phrased, confidence }, additions) : builtIn;
    const changes = { ...replyColumns(final), pendingUntil: null };
    await write((tx) => amendMessage(tx, thread, reply.id, changes));
    return presentRun(question, { ...reply, ...changes });
  }
  return { stored, finish: (onSentence) => finish(llm, onSentence) };
}
