import type { Parsed, RunResult } from '@porchlight/shared/contract';
import { type Analysis, analyse } from '../../assistant/analysis.ts';
import { isGrievance } from '../../assistant/needs.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Reply } from '../../assistant/verdict.ts';
import { toJson } from '../../db/json.ts';
import { fromNow } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import type { MeteredModel } from '../../domain/base/metered-model.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { recentMessages } from '../../domain/conversations/history.ts';
import { amendMessage, postMessage } from '../../domain/conversations/post-message.ts';
import type { Uses } from '../services.ts';
import { type Brief, composeReply, replyColumns, wordingFor } from './compose-reply.ts';
import { consider } from './consider.ts';
import { handoverText } from './fixed-texts.ts';
import { guestLanguage } from './guest-language.ts';
import { noticesAbout } from './notices-about.ts';
import { entriesForModel, rephrase } from './rephrase.ts';
import { presentRun, readRun } from './runs.ts';

export type ChatServices = Uses<
  'db' | 'write' | 'log' | 'knowledge' | 'model' | 'answering' | 'llm'
>;

type Asked = Parsed<'POST /ai/chat', 'body'>;

export interface Exchange {
  /** The run as it is stored, with the built-in reply. */
  stored: RunResult;
  /** Present while a language model may still reword that reply. */
  finish?: (onSentence: (text: string) => void) => Promise<RunResult>;
}

const NO_SUBJECT = ['greeting', 'thanks-and-goodbye', 'off-topic'];
const WITHOUT_NOTICES: Reply[] = ['emergency', 'tour', 'greeting', 'thanks'];

function postQuestion(tx: Tx, brief: Brief, message: Analysis, asked: Asked, isOther: boolean) {
  const { decision, conversation, language } = brief;
  const { need, alert, reply, openParts } = decision;
  const { askHost = false, clientMessageId } = asked;
  const hasSubject = !conversation.preview && !askHost && !NO_SUBJECT.includes(message.topic ?? '');
  // A guest who passes over the suggestions has found a gap in the FAQs too.
  const isGap = askHost || reply === 'unknown' || openParts.some(({ fit }) => fit === 'none');
  return postMessage(tx, conversation.thread.id, {
    author: 'guest',
    text: message,
    origin: { via: 'chat', alert, isGap, isTrouble: isGrievance(need) },
    language,
    isOtherLanguage: isOther ? 1 : 0,
    clientMessageId,
    topic: hasSubject ? message.topic : null,
  });
}

function postReply(tx: Tx, brief: Brief, to: { id: string; content: string }, pendingMs?: number) {
  const { decision, conversation, language } = brief;
  const { need, alert, confidence, offer, failed } = decision;
  const { content: text, ...details } = replyColumns(composeReply(brief));
  return postMessage(tx, conversation.thread.id, {
    ...details,
    text,
    origin: { via: 'chat' },
    replyTo: to.id,
    stayId: conversation.stay?.id,
    need,
    alert,
    confidence,
    handover: details.author === 'system' ? null : handoverText(decision, conversation, language),
    failed: failed.length > 0 ? toJson(failed.map(({ _id }) => _id)) : null,
    offer: offer ? toJson(offer) : null,
    tourKeywords: decision.reply === 'tour' ? toJson(tourKeywords(to.content)) : null,
    pendingUntil: pendingMs ? fromNow(pendingMs) : null,
  });
}

/** The whole path of a guest's message. */
export async function answerGuest(
  services: ChatServices,
  conversation: Conversation,
  asked: Asked,
): Promise<Exchange> {
  const { db, write, log, llm } = services;
  const { thread, property, hasPerson } = conversation;

  // 1. Read it, once.
  const recent = await recentMessages(db, conversation);
  // A photo is the one message of a guest that has an attachment, and it has no words.
  const earlier = recent
    .flatMap((row) => (row.author === 'guest' && !row.attachments ? row.content : []))
    .slice(-2);
  const message = analyse(asked.message, earlier.at(-1), services.model);

  // 2. Decide what it needs.
  const decision = await consider(services, conversation, { ...asked, message, recent });

  // 3. Gather what goes with the reply.
  const written = guestLanguage(message, asked, conversation);
  const language = written ?? 'en';
  const isBare = asked.askHost || hasPerson || WITHOUT_NOTICES.includes(decision.reply);
  const notices = isBare ? [] : await noticesAbout(services, conversation, message);
  const wording = await wordingFor(db, decision, conversation, language);
  const brief = { decision, conversation, language, notices, wording };

  // 4. See whether a language model may reword it.
  const entries = llm ? entriesForModel(decision, message.text, conversation) : [];
  const willRephrase = llm && entries.length > 0 && (await llm.withinCaps(property.id, thread.id));

  // 5. Post both sides in one transaction, so the built-in reply stands whatever happens next.
  const [question, reply] = await write(async (tx) => {
    const question = await postQuestion(tx, brief, message, asked, !written);
    const pendingMs = willRephrase ? llm.model.settings.timeoutMs + 2000 : undefined;
    return [question, await postReply(tx, brief, question, pendingMs)];
  });
  // The alerts may have corrected what the guest is told of them. Notices and offers are worded as they are read.
  const reader = { ...conversation, language };
  const isAsStored = !decision.alert && !decision.offer && notices.length === 0;
  const stored = isAsStored ? presentRun(question, reply) : await readRun(db, reader, question.id);
  if (!willRephrase) return { stored };

  // 6. Let the model reword it, and keep its wording if it passes the checks.
  async function finish(llm: MeteredModel, onSentence: (text: string) => void) {
    const task = { message: message.text, earlier, entries };
    const phrased = await rephrase(llm, log, brief, task, onSentence);
    const changes = { ...(phrased && replyColumns(phrased)), pendingUntil: null };
    await write((tx) => amendMessage(tx, thread, reply.id, changes));
    return readRun(db, reader, question.id);
  }
  return { stored, finish: (onSentence) => finish(llm, onSentence) };
}
