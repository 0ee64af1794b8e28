import { KnownCodes } from '../../assistant/codes/known-codes.ts';
import type { Listener } from '../base/changes.ts';
import { lockProperty } from '../properties/properties.ts';
import { hostTextsAt, isOffer } from './host-texts.ts';
import { holdsKnownCode } from './secrets.ts';

/** As an FAQ's history names it. */
const EDITOR = { username: 'Porchlight' };

/** Keeps to the stay whatever was written before its code was stored. */
export const restrictTextsWithCode: Listener<'code.stored'> = async (tx, { propertyId, code }) => {
  const codes = new KnownCodes([code]);
  const exposed = (await hostTextsAt(tx, await lockProperty(tx, propertyId))).filter(
    (text) => text.visibility !== 'stay' && !isOffer(text) && holdsKnownCode(text.wording, codes),
  );
  for (const text of exposed) await text.revise(tx, EDITOR, { visibility: 'stay' });
  if (exposed.length > 0) tx.record({ type: 'texts.restricted', propertyId });
};
