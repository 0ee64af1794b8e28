import type { ExtraDetails, GuestRequest, StayEnd, TourDetails } from '@porchlight/shared/contract';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Time } from './column-types.ts';

export interface OfferTables {
  tours: { id: string; ownerId: string; details: Json<TourDetails> };
  propertyTours: { propertyId: string; tourId: string };
  photos: {
    id: string;
    uploaderId: string;
    tourId: string | null;
    position: Generated<number>;
    createdAt: Time;
    thumbnail: Uint8Array;
    image: Uint8Array;
  };
  /** Where a property's Viator tours are. */
  destinations: { propertyId: string; viatorId: string; name: string; currency: string };
  /** `tourId` is a local tour's id or a Viator product code. */
  tourInterest: {
    guestId: string;
    propertyId: string;
    tourId: string;
    action: 'view' | 'book';
    tourName: string;
    createdAt: Time;
  };
  extras: { id: string; ownerId: string; details: Json<ExtraDetails> };
  propertyExtras: { propertyId: string; extraId: string };
  /** What guests have asked their host to arrange. */
  requests: {
    id: string;
    propertyId: string;
    guestId: string;
    kind: 'tour' | 'extra';
    subjectId: string;
    title: string;
    note: string;
    price: Json<NonNullable<GuestRequest['price']>> | null;
    status: 'open' | 'approved' | 'declined';
    /** The approved sum, in the price's currency. */
    total: number | null;
    /** For an early check-in or a late check-out: which of the stay's times, and the extra's own. */
    moves: StayEnd | null;
    usualTime: string | null;
    approvedTime: string | null;
    /** The stay's before the approval, for taking that back. */
    formerTime: string | null;
    paymentUrl: string | null;
    createdAt: Time;
    decidedAt: Time | null;
  };
}
