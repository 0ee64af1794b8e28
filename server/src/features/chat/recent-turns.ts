import type { Turn } from '../../assistant/thread.ts';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { fromNow, HOUR } from '../../db/time.ts';
import { type Addressee, isToldIn, type Knowledge } from '../../domain/knowledge/entries.ts';

/** After this long, what failed has probably been put right, and may be told again. */
const REMEMBERED_MS = 12 * HOUR;

/** What the guest has lately been told. An entry that has changed since, like a new door code, is news again. */
export function recentTurns(
  messages: readonly Row<'messages'>[],
  entries: readonly Knowledge[],
  reader: Addressee,
): Turn<Knowledge>[] {
  const since = fromNow(-REMEMBERED_MS);
  const replies = messages.filter((row) => row.author !== 'guest' && row.createdAt > since);
  const toldIn = replies.map(({ outcome, sources, content, original }) => {
    const ids = outcome === 'suggest' ? [] : (fromJson(sources) ?? []).map(({ _id }) => _id);
    const said = fromJson(original)?.content ?? content;
    return entries.filter((entry) => ids.includes(entry._id) && isToldIn(said, entry, reader));
  });
  return replies.map(({ need, attachments, failed, helpful }, at) => {
    const told = toldIn[at] ?? [];
    const blamed = fromJson(failed) ?? [];
    const toldBefore = toldIn.slice(0, at).flat();
    return {
      need,
      told,
      gaveSteps: Boolean(fromJson(attachments)?.asksIfWorked),
      failed: [
        ...toldBefore.filter(({ _id }) => blamed.includes(_id)),
        ...(helpful === 0 ? told : []),
      ],
    };
  });
}
