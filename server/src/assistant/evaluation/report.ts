import { isMissedCase, scoreCases } from './case-scores.ts';
import { isMissedConversation, scoreConversations } from './conversation-scores.ts';
import type { CaseResult, ConversationResult, Response, Results, TurnResult } from './run-sets.ts';
import type { Scores } from './shares.ts';

type Grouping = 'lang' | 'tag';

/** One line of scores for all results, and one for each value of each grouping. */
function table<Result extends Record<Grouping, string>>(
  unit: string,
  results: readonly Result[],
  score: (results: readonly Result[]) => Scores,
  groupings: readonly Grouping[],
): string {
  if (results.length === 0) return '';
  const groups = groupings.flatMap((field) =>
    [...new Set(results.map((result) => result[field]))].sort().map((value) => ({
      name: `${field} ${value}`,
      group: results.filter((result) => result[field] === value),
    })),
  );
  const columns = [unit, ...Object.keys(score([]))];
  const rows = [{ name: 'all', group: results }, ...groups].map(({ name, group }) => [
    name,
    String(group.length),
    ...Object.values(score(group)).map((share) => share?.toFixed(3) ?? '-'),
  ]);
  const nameWidth = Math.max(...rows.map(([name = '']) => name.length));
  const line = ([name = '', ...cells]: string[]) =>
    name.padEnd(nameWidth) +
    cells.map((cell, at) => cell.padStart((columns[at]?.length ?? 0) + 2)).join('');
  return [['', ...columns], ...rows].map(line).join('\n');
}

export function scoreTables(results: Results, groupings: readonly Grouping[] = []): string {
  return [
    table('cases', results.cases, scoreCases, groupings),
    table('conversations', results.conversations, scoreConversations, groupings),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function compare(text: string, wanted: string[], got: Response): string {
  const reply = [got.outcome, ...got.sources, ...(got.escalated ? ['and a person'] : [])];
  return `${JSON.stringify(text)} wants ${wanted.join(' ')}, got ${reply.join(' ')} (${got.need})`;
}

const describeCase = (result: CaseResult) =>
  `${result.property}: ${compare(result.text, [result.expect, ...result.faqs], result)}`;

function describeTurn(turn: TurnResult): string {
  const person = { true: 'a person', false: 'no person', null: 'either' }[`${turn.person}`];
  return `  ${compare(turn.text, [turn.emergency ? 'emergency' : person, ...turn.faqs], turn)}`;
}

const describeConversation = ({ property, tag, turns }: ConversationResult) =>
  [`${property}, ${tag}:`, ...turns.map(describeTurn)].join('\n');

export function listMisses({ cases, conversations }: Results): string {
  return [
    ...cases.filter(isMissedCase).map(describeCase),
    ...conversations.filter(isMissedConversation).map(describeConversation),
  ].join('\n');
}
