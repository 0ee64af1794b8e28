import type { Language } from '@porchlight/shared/i18n/languages';
import { holdsDoorCode } from '@porchlight/shared/rules/door-code';
import { phraseReply } from '../../assistant/phrasing/phrase-reply.ts';
import type { Verdict } from '../../assistant/verdict.ts';
import type { Context } from '../context.ts';
import type { Knowledge } from '../knowledge/audience.ts';
import { metered } from '../language-model/usage.ts';
import { type ComposedReply, composeReply } from './compose-reply.ts';
import type { Conversation } from './conversations.ts';

/** The entries that the language model may choose among. Never one for the stay or a door code, and none if the best is such. */
export function entriesForModel(verdict: Verdict<Knowledge>): Knowledge[] {
  if (!('candidates' in verdict)) return [];
  const isSecret = (faq: Knowledge) => faq.visibility === 'stay' || holdsDoorCode(faq);
  const leading = verdict.outcome === 'answer' ? verdict.entries : verdict.entries.slice(0, 1);
  return leading.some(isSecret) ? [] : verdict.candidates.filter((entry) => !isSecret(entry));
}

interface Task {
  message: string;
  earlier: string[];
  language: Language;
  entries: Knowledge[];
  confidence: number | null;
}

/** The language model's reply, or undefined if the built-in one has to stand. */
export async function rephrase(
  context: Context,
  conversation: Conversation,
  task: Task,
  onSentence: (text: string) => void,
): Promise<ComposedReply | undefined> {
  const { language, entries, confidence } = task;
  const compose = (outcome: 'answer' | 'suggest', from: Knowledge[]) => ({
    ...composeReply(
      { outcome, entries: from, candidates: from, confidence: 0 },
      conversation,
      language,
    ),
    confidence,
  });
  try {
    const { text, cited } = await metered(context, (complete) =>
      phraseReply(complete, task, onSentence),
    );
    // Where the model finds no answer and the search did, the guest is left to choose.
    if (cited.length === 0) return compose('suggest', entries.slice(0, 3));
    const own = compose('answer', cited);
    return {
      ...own,
      content: text,
      note: null,
      language,
      original: JSON.stringify({ content: own.content, language: own.language }),
    };
  } catch (error) {
    // A provider's own words may quote the prompt or the key.
    const { message } = error as Error;
    const cause =
      'status' in (error as Error) ? 'The model refused the call, or was out of reach.' : message;
    context.log.warn(`The built-in reply was sent. ${cause}`);
    return undefined;
  }
}
