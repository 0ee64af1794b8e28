import type { Language } from '@porchlight/shared/i18n/languages';
import { phraseReply } from '../../assistant/phrasing/phrase-reply.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import type { Log } from '../../domain/base/log.ts';
import type { MeteredModel } from '../../domain/base/metered-model.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import { mayLeave, type Reader } from '../../domain/knowledge/gate.ts';
import { type ComposedReply, composeReply } from './compose-reply.ts';

const isForModel = (content: string, reader: Reader) =>
  mayLeave({ content, visibility: 'public' }, reader, 'model');

/** The entries that the language model may choose among. None, if it may not see the message or the best entry. */
export function entriesForModel(
  verdict: Verdict<Knowledge>,
  message: string,
  reader: Reader,
): Knowledge[] {
  if (!('candidates' in verdict) || !isForModel(message, reader)) return [];
  const mayGo = (entry: Knowledge) => mayLeave(entry, reader, 'model');
  const leading = verdict.outcome === 'answer' ? verdict.entries : verdict.entries.slice(0, 1);
  return leading.every(mayGo) ? verdict.candidates.filter(mayGo) : [];
}

interface Task {
  message: string;
  earlier: string[];
  language: Language;
  entries: Knowledge[];
}

/** The language model's reply, or undefined if the built-in one has to stand. */
export async function rephrase(
  llm: MeteredModel,
  log: Log,
  conversation: Conversation,
  task: Task,
  onSentence: (text: string) => void,
): Promise<ComposedReply | undefined> {
  const { language, entries } = task;
  const earlier = task.earlier.filter((text) => isForModel(text, conversation));
  const compose = (outcome: 'answer' | 'suggest', from: Knowledge[]) =>
    composeReply(
      { outcome, entries: from, candidates: from, confidence: 0 },
      conversation,
      language,
    );
  try {
    const { text, cited } = await llm.run((complete) =>
      phraseReply(complete, { ...task, earlier }, onSentence),
    );
    // Where the model finds no answer and the search did, the guest is left to choose.
    if (cited.length === 0) return compose('suggest', entries.slice(0, 3));
    const own = compose('answer', cited);
    const original = { content: own.content, language: own.language };
    return { ...own, content: text, note: null, language, original };
  } catch (error) {
    // A provider's own words may quote the prompt or the key.
    const { message } = error as Error;
    const cause =
      'status' in (error as Error) ? 'The model refused the call, or was out of reach.' : message;
    log.warn({}, `The built-in reply was sent. ${cause}`);
    return undefined;
  }
}
