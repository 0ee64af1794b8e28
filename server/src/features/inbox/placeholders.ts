import type { Stay } from '@porchlight/shared/contract';
import { REPLY_FACTS, type ReplyPlaceholder } from '@porchlight/shared/rules/saved-replies';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import type { Db, Row } from '../../db/schema.ts';
import { sayClock } from '../../domain/knowledge/detail-words.ts';
import { mayLeave } from '../../domain/knowledge/gate.ts';
import { StayTimes } from '../../domain/knowledge/stay-times.ts';
import { sayDate } from '../../domain/properties/local-time.ts';
import { factsOf, findProperty } from '../../domain/properties/properties.ts';
import type { Guest } from '../../domain/stays/guests.ts';

/** What a saved reply can be filled with for this guest. A fact that the assistant would withhold from them is left out. */
export async function placeholdersFor(
  db: Db,
  thread: Row<'threads'>,
  guest: Guest | null,
  stay: Stay | null,
): Promise<Partial<Record<ReplyPlaceholder, string>>> {
  const property = await findProperty(db, thread.propertyId);
  const language = thread.language ?? property.language;
  const reader = guest ?? { clearance: 'public' as const };
  const facts = factsOf(property);
  if (guest?.stay?.doorCode) facts.doorCode = { value: guest.stay.doorCode, visibility: 'stay' };

  const values: Partial<Record<ReplyPlaceholder, string>> = {
    name: stay?.guestName,
    property: property.name,
  };
  for (const name of REPLY_FACTS) {
    const fact = facts[name];
    if (fact && mayLeave(fact, reader, 'chat')) values[name] = fact.value;
  }
  const times = guest?.booking && new StayTimes(guest.booking, property, reader);
  for (const end of STAY_ENDS) {
    const fact = times ? times.timeOf(end) : facts[end];
    const time = fact && mayLeave(fact, reader, 'chat') && sayClock(fact.value, language);
    values[end] =
      [stay && sayDate(stay[end], language), time].filter(Boolean).join(', ') || undefined;
  }
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}
