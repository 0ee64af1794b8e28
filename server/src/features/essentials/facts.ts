import type { Facts } from '@porchlight/shared/rules/facts';
import type { Row } from '../../db/schema.ts';

export const factsOf = ({ facts }: Pick<Row<'properties'>, 'facts'>): Facts => JSON.parse(facts);
