import { send } from '../../lib/api.ts';
import { hasCode } from '../../lib/explain.ts';
import { mergeLists } from '../../lib/merge-fields.ts';
import { useAddSharedFaqMutation, useEditSharedFaqMutation } from './api.ts';
import { clashes, continued } from './merge-edit.ts';
import type { SaveFaq } from './save-merged.ts';

/** Saves a shared FAQ by the rules of a property's own. A property that has hidden it meanwhile stays without it. */
export function useSaveShared(): SaveFaq {
  const [add] = useAddSharedFaqMutation();
  const [edit] = useEditSharedFaqMutation();

  const save: SaveFaq = async (base, draft, unconfirmed) => {
    const read = await send('GET /api/shared-faqs', {});
    if ('error' in read) return read;
    const from = continued(read.data, base, unconfirmed);
    const { propertyIds: ticked = [] } = draft;
    if (!from) return add({ body: { ...draft, propertyIds: ticked } });

    const current = read.data.find(({ _id }) => _id === from._id);
    if (!current || clashes(current, from, draft)) return { theirs: current ?? null };
    const propertyIds = mergeLists(
      base?.propertyIds ?? current.propertyIds,
      ticked,
      current.propertyIds,
    );
    const groupIds = mergeLists(
      base?.groupIds ?? current.groupIds,
      draft.groupIds ?? [],
      current.groupIds,
    );
    const body = { ...draft, propertyIds, groupIds, updatedAt: current.updatedAt };
    const { error } = await edit({ params: { id: current._id }, body });
    return hasCode(error, 'STALE_VERSION') ? save(base, draft, unconfirmed) : { error };
  };
  return save;
}
