import type { HostContact } from '@porchlight/shared/contract';
import { STARTERS, type Starter } from '@porchlight/shared/rules/needs';
import type { Conversation } from '../../domain/conversations/conversations.ts';
import { hasTours } from '../../domain/knowledge/tours.ts';
import type { Uses } from '../services.ts';

/** The starter chips that have something behind them for this guest. */
export async function startersFor(
  { db, knowledge, viator }: Uses<'db' | 'knowledge' | 'viator'>,
  conversation: Conversation,
  contact: HostContact | undefined,
): Promise<Starter[]> {
  const { property } = conversation;
  const written = await knowledge.startersFor(property, conversation);
  const otherwise: Partial<Record<Starter, boolean>> = {
    tours: await hasTours(db, property, viator !== undefined),
    contact: Boolean(contact?.phone),
  };
  return STARTERS.filter((starter) => written.includes(starter) || otherwise[starter]);
}
