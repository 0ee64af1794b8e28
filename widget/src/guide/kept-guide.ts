import type { Guide } from '@porchlight/shared/contract';
import { keepCopy } from '../lib/kept.ts';
import { guideKey, storage } from '../lib/storage.ts';

const hasPassed = (time: string | null) => time !== null && Date.parse(time) <= Date.now();

/** What is left of a guide by now: nothing once access has ended, and no stay's parts after it. */
export function stillValid(guide: Guide): Guide | undefined {
  if (hasPassed(guide.accessEndsAt)) return undefined;
  const keep = <Item extends { visibility: string }>(items: Item[]) =>
    items.filter(({ visibility }) => visibility !== 'stay' || !hasPassed(guide.stayEndsAt));
  return {
    ...guide,
    facts: keep(guide.facts),
    faqs: keep(guide.faqs),
    // A copy that an earlier release kept has none.
    details: (guide.details ?? []).map(({ note, ...detail }) => ({
      ...detail,
      note: note && keep([note])[0],
    })),
    notices: keep(guide.notices).filter(({ endsAt }) => !hasPassed(endsAt)),
  };
}

export function keepGuide(code: string, guide: Guide | undefined): void {
  keepCopy(guideKey(code), guide);
}

/** What has lapsed is erased from the device as it is read. */
export function keptGuide(code: string): Guide | undefined {
  try {
    const guide = stillValid(JSON.parse(storage.get(guideKey(code)) ?? ''));
    keepGuide(code, guide);
    return guide;
  } catch {
    return undefined;
  }
}
