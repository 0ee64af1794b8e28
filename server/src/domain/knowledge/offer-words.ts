import type { TourDetails } from '@porchlight/shared/contract';

export type OfferKind = 'tour' | 'extra';

export type OfferWords = Pick<
  TourDetails,
  'name' | 'description' | 'detailed_description' | 'duration' | 'requirements' | 'cancellation'
>;

/** The offer with `change` applied to all that is written in words, always in the same order. Places keep their names. */
export function mapWords<Offer extends OfferWords>(
  offer: Offer,
  change: (text: string) => string,
): Offer {
  const {
    name,
    description,
    detailed_description: details,
    duration,
    requirements,
    cancellation,
  } = offer;
  const each = (lines: string[] | undefined) => lines?.map((line) => change(line));
  return {
    ...offer,
    name: change(name),
    ...(description && { description: change(description) }),
    ...(details && { detailed_description: change(details) }),
    ...(duration && typeof duration === 'string' && { duration: change(duration) }),
    ...(requirements && {
      requirements: {
        ...requirements,
        prerequisites: each(requirements.prerequisites),
        toBring: each(requirements.toBring),
        provided: each(requirements.provided),
      },
    }),
    ...(cancellation?.policy && {
      cancellation: { ...cancellation, policy: change(cancellation.policy) },
    }),
  };
}
