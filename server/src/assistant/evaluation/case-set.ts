import { outcome } from '@porchlight/shared/contract';
import { z } from 'zod';

const labelled = z.object({ property: z.string(), lang: z.string(), tag: z.string() });

const labelledCase = labelled.extend({
  text: z.string(),
  before: z.array(z.string()).default([]),
  expect: outcome.exclude(['suggest']),
  faqs: z.array(z.string()).default([]),
});
export type Case = z.infer<typeof labelledCase>;

const labelledTurn = z.object({
  text: z.string(),
  faqs: z.array(z.string()).default([]),
  /** Whether any host would want to be told. Null where hosts differ. */
  person: z.boolean().nullable(),
  emergency: z.boolean().default(false),
});
export type LabelledTurn = z.infer<typeof labelledTurn>;

const labelledConversation = labelled.extend({ turns: z.array(labelledTurn).min(1) });
export type LabelledConversation = z.infer<typeof labelledConversation>;

const labelledEntry = z.object({ id: z.string(), question: z.string(), answer: z.string() });
export type LabelledEntry = z.infer<typeof labelledEntry>;

const caseSet = z
  .object({
    properties: z.record(z.string(), z.object({ faqs: z.array(labelledEntry) })),
    cases: z.array(labelledCase).default([]),
    conversations: z.array(labelledConversation).default([]),
  })
  .superRefine((set, context) => {
    if (set.cases.length + set.conversations.length === 0)
      context.addIssue({ code: 'custom', message: 'It has no "cases" and no "conversations"' });
    for (const list of ['cases', 'conversations'] as const) {
      set[list].forEach(({ property }, at) => {
        if (Object.hasOwn(set.properties, property)) return;
        const path = [list, at, 'property'];
        context.addIssue({ code: 'custom', path, message: `No property "${property}"` });
      });
    }
  });
export type CaseSet = z.infer<typeof caseSet>;

/** Reads guests' messages with their right outcomes, or says where the text goes wrong. */
export function parseCaseSet(text: string): CaseSet {
  const result = caseSet.safeParse(JSON.parse(text));
  if (result.success) return result.data;
  throw new Error(z.prettifyError({ issues: result.error.issues.slice(0, 3) }));
}
