import type { Guide } from '@porchlight/shared/contract';
import { detailText } from '@porchlight/shared/i18n/detail-texts';
import type { Language } from '@porchlight/shared/i18n/languages';
import { DETAIL_NAMES, groupOf, visibilityOf } from '@porchlight/shared/rules/details';
import { takesPlaceOf } from '../../assistant/details/detail-search.ts';
import type { Db } from '../../db/schema.ts';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { sayDetail } from '../../domain/knowledge/detail-words.ts';
import type { Knowledge } from '../../domain/knowledge/entries.ts';
import { mayLeave, type VerbatimWay } from '../../domain/knowledge/gate.ts';
import { sayIn, textOf } from '../../domain/knowledge/in-language.ts';
import { noteSources } from '../../domain/knowledge/sources.ts';
import { detailsOf } from '../../domain/properties/properties.ts';

/** The amenities and house rules that are set, but for those on which one of `faqs` has the host's own word. */
export async function guideDetails(
  db: Db,
  reader: Conversation,
  language: Language,
  way: VerbatimWay,
  faqs: Knowledge[],
): Promise<Guide['details']> {
  const details = detailsOf(reader.property);
  const notes = noteSources(reader.property).filter((note) => mayLeave(note, reader, way));
  const say = await sayIn(db, language, notes);
  return DETAIL_NAMES.flatMap((name) => {
    const sentence = sayDetail(details, name);
    if (!sentence || !mayLeave({ visibility: visibilityOf(name) }, reader, way)) return [];
    if (faqs.some((faq) => takesPlaceOf(faq, name))) return [];
    const group = groupOf(name);
    const note = notes.find((it) => it.name === name);
    return {
      name,
      group: group && detailText(language, `group.${group}`),
      label: detailText(language, `${name}.name`),
      text: sentence(language),
      isMissing: group !== undefined && details[name]?.value === 'no',
      note: note && { ...textOf(note, say(note), reader), visibility: note.visibility },
    };
  });
}
