import type { Message, Notice, Outcome, Source } from '@porchlight/shared/contract';
import { type Language, localeOf } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Need } from '@porchlight/shared/rules/needs';
import { narrowest, type Visibility } from '@porchlight/shared/rules/visibility';
import { detectLanguage } from '../../assistant/language.ts';
import { tokenize } from '../../assistant/text/tokens.ts';
import { OUTCOMES } from '../../assistant/verdict.ts';
import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import type { Attachments } from '../../db/tables/conversations.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { type Knowledge, tellDoorCode } from '../../domain/knowledge/entries.ts';
import { entriesIn, type Shown } from '../../domain/knowledge/in-language.ts';
import { emergencyCalls } from '../../domain/properties/emergency-calls.ts';
import { awaitsForm } from '../../domain/stays/phases.ts';
import type { Decision } from './consider.ts';
import { emergencyText, holdingText, openPartsText, withheldText } from './fixed-texts.ts';

/** All that a reply is worded from. */
export interface Brief {
  decision: Decision;
  conversation: Conversation;
  language: Language;
  notices: Notice[];
  /** Each entry that the reply may show, in the guest's language as far as it is translated. */
  wording: Map<Knowledge, Shown>;
}

interface Body {
  content: string;
  language?: Language;
  isOtherLanguage?: 1;
  original?: Message['original'];
  isMachineTranslated?: true;
  note?: string;
  visibility?: Visibility;
  author?: 'system';
}

export interface ComposedReply {
  author: 'assistant' | 'system';
  content: string;
  language: Language;
  isOtherLanguage?: 0 | 1;
  outcome: Outcome;
  sources: Source[];
  attachments: Attachments;
  visibility: Visibility;
  original?: Message['original'];
  note: string | null;
}

const BY_PHONE: Need[] = ['emergency', 'lockout', 'person', 'contact'];

const some = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

export async function wordingFor(
  db: Db,
  { entries, candidates, openParts }: Decision,
  conversation: Conversation,
  language: Language,
): Promise<Brief['wording']> {
  const all = [
    ...new Set([...entries, ...candidates, ...openParts.flatMap((part) => part.suggestions)]),
  ];
  const shown = await entriesIn(db, conversation, language, all);
  return new Map(shown.map((words, at) => [all[at] as Knowledge, words]));
}

function hostsWords(entries: Shown[], { conversation, language }: Brief): Body {
  const content = entries.map(({ answer }) => answer).join('\n\n');
  const before = entries.map(({ before }) => before.answer).join('\n\n');
  const translated = content !== before && {
    original: {
      content: before,
      language: detectLanguage(tokenize(before), conversation.property.language) ?? 'en',
    },
    isMachineTranslated: entries.some(({ isMachine }) => isMachine) || undefined,
  };
  const foreign = entries.flatMap((entry) => entry.foreign);
  if (foreign.length === 0) return { content, ...translated };
  const [written] = foreign;
  if (!written)
    return {
      content,
      ...translated,
      isOtherLanguage: 1,
      note: serverText(language, 'reply.originalOther'),
    };
  const name =
    new Intl.DisplayNames(localeOf(language), { type: 'language' }).of(written) ?? written;
  const note = serverText(language, 'reply.original', { language: name });
  return { content, ...translated, language: written, note };
}

function bodyOf(entries: Shown[], brief: Brief): Body {
  const { decision, conversation, language } = brief;
  const { reply, need, alert } = decision;
  switch (reply) {
    case 'answer':
    case 'steps':
    case 'wayIn':
      return hostsWords(entries, brief);
    case 'emergency':
      return emergencyText(conversation, language);
    case 'withheld':
      return { content: withheldText(decision, conversation, language) };
    case 'host':
      return conversation.hasPerson && alert === 'routine'
        ? { author: 'system', content: serverText(language, 'reply.passedOn') }
        : { content: holdingText(need, language) };
    default: {
      const property = conversation.property.name;
      return { content: serverText(language, `reply.${reply}`, { property }) };
    }
  }
}

/** Why the way in is not told, where the reply itself says something else. */
export function lockText({ decision, conversation, language }: Brief): string | undefined {
  if (!decision.isWayInWithheld || decision.reply === 'withheld') return undefined;
  const how = withheldText(decision, conversation, language);
  return serverText(language, 'withheld.wayIn', { how });
}

/** Words a decision. Every reply is the host's own text or a fixed one: nothing is generated. */
export function composeReply(brief: Brief): ComposedReply {
  const { decision, conversation, language, notices, wording } = brief;
  const { reply, need, openParts, isWayInWithheld } = decision;
  const entries = decision.entries.flatMap((entry) => wording.get(entry) ?? []);
  const suggested = openParts
    .flatMap((part) => part.suggestions)
    .flatMap((it) => wording.get(it) ?? []);
  const asSource = ({ _id, question }: Knowledge) => ({ _id, question });
  const { note, isMachineTranslated, visibility = 'public', ...body } = bodyOf(entries, brief);
  const withholds =
    isWayInWithheld || reply === 'withheld' || openParts.some(({ fit }) => fit === 'withheld');
  const { stay } = conversation;
  const needsForm = (withholds && stay && awaitsForm(stay)) || undefined;
  return {
    author: 'assistant',
    language,
    ...body,
    outcome: OUTCOMES[reply],
    note:
      [note, decision.hasUsualTime && serverText(language, 'stay.ownTime'), lockText(brief)]
        .filter(Boolean)
        .join(' ') || null,
    sources: entries.map(asSource),
    visibility: narrowest([
      visibility,
      ...[...entries, ...suggested, ...notices].map((shown) => shown.visibility),
    ]),
    attachments: {
      photoIds:
        OUTCOMES[reply] === 'suggest' ? undefined : some(entries.flatMap((it) => it.photoIds)),
      notices: some(
        notices.map(({ text, visibility }) => tellDoorCode(text, visibility, conversation)),
      ),
      isMachineTranslated,
      needsPin: withholds ? Boolean(decision.unlocksWith) : undefined,
      needsForm,
      postscript: openPartsText(decision, conversation, language),
      suggestions: some(suggested.map(asSource)),
      asksIfWorked: reply === 'steps' || undefined,
      offersCall: BY_PHONE.includes(need) || needsForm,
      emergencyCalls: need === 'emergency' ? emergencyCalls(conversation.property) : undefined,
    },
  };
}

export function replyColumns({ sources, attachments, original, ...reply }: ComposedReply) {
  return {
    ...reply,
    sources: toJson(sources),
    attachments: Object.values(attachments).some(Boolean) ? toJson(attachments) : null,
    original: original ? toJson(original) : null,
  };
}
