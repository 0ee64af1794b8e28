import { phraseReply } from '../../assistant/phrasing/phrase-reply.ts';
import type { Reply, Verdict } from '../../assistant/verdict.ts';
import type { Log } from '../../domain/base/log.ts';
import type { MeteredModel } from '../../domain/base/metered-model.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import { type HomeReader, mayReachModel } from '../../domain/knowledge/gate.ts';
import { type Brief, type ComposedReply, composeReply, lockText } from './compose-reply.ts';

const isForModel = (content: string, reader: HomeReader) =>
  mayReachModel({ content, visibility: 'public' }, reader);

/** The entries that the language model may choose among. None, if it may not see the message or the best entry. */
export function entriesForModel(
  verdict: Verdict<Knowledge>,
  message: string,
  reader: HomeReader,
): Knowledge[] {
  // A confidence goes with what the search has answered or suggested. A closed door cannot wait.
  if (verdict.confidence === null || verdict.need === 'lockout' || !isForModel(message, reader))
    return [];
  const mayGo = (entry: Knowledge) => mayReachModel(entry, reader);
  const leading = verdict.reply === 'suggest' ? verdict.entries.slice(0, 1) : verdict.entries;
  return leading.every(mayGo) ? verdict.candidates.filter(mayGo) : [];
}

interface Task {
  message: string;
  earlier: string[];
  entries: Knowledge[];
}

/** The language model's reply, or undefined if the built-in one has to stand. */
export async function rephrase(
  llm: MeteredModel,
  log: Log,
  brief: Brief,
  task: Task,
  onSentence: (text: string) => void,
): Promise<ComposedReply | undefined> {
  const { decision, conversation, language } = brief;
  const earlier = task.earlier.filter((text) => isForModel(text, conversation));
  const compose = (reply: Reply, entries: Knowledge[]) =>
    composeReply({ ...brief, decision: { ...decision, reply, entries } });
  try {
    const { text, cited } = await llm.run((complete) =>
      phraseReply(complete, { ...task, earlier, language }, onSentence),
    );
    // Where the model finds no answer and the search did, the guest is left to choose.
    if (cited.length === 0)
      return decision.need === 'question'
        ? compose('suggest', task.entries.slice(0, 3))
        : undefined;
    const own = compose(decision.reply === 'steps' ? 'steps' : 'answer', cited);
    const original = own.original ?? { content: own.content, language: own.language };
    const attachments = {
      ...own.attachments,
      isMachineTranslated: original.language !== language || undefined,
    };
    return {
      ...own,
      attachments,
      content: text,
      note: lockText(brief) ?? null,
      language,
      isOtherLanguage: 0,
      original,
    };
  } catch (error) {
    // A provider's own words may quote the prompt or the key.
    const { message } = error as Error;
    const cause =
      'status' in (error as Error) ? 'The model refused the call, or was out of reach.' : message;
    log.warn({}, `The built-in reply was sent. ${cause}`);
    return undefined;
  }
}
