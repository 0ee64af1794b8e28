import { outcome } from '@porchlight/shared/contract';
import { z } from 'zod';

const labelledCase = z.object({
  property: z.string(),
  lang: z.string(),
  text: z.string(),
  tag: z.string(),
  before: z.array(z.string()).default([]),
  expect: outcome.exclude(['suggest']),
  faqs: z.array(z.string()).default([]),
});
export type Case = z.infer<typeof labelledCase>;

const labelledEntry = z.object({ id: z.string(), question: z.string(), answer: z.string() });
export type LabelledEntry = z.infer<typeof labelledEntry>;

const caseSet = z
  .object({
    properties: z.record(z.string(), z.object({ faqs: z.array(labelledEntry) })),
    cases: z.array(labelledCase),
  })
  .superRefine(({ properties, cases }, context) => {
    cases.forEach(({ property }, at) => {
      if (Object.hasOwn(properties, property)) return;
      const path = ['cases', at, 'property'];
      context.addIssue({ code: 'custom', path, message: `No property "${property}"` });
    });
  });
export type CaseSet = z.infer<typeof caseSet>;

/** Reads guests' messages with their right outcomes, or says where the text goes wrong. */
export function parseCaseSet(text: string): CaseSet {
  const result = caseSet.safeParse(JSON.parse(text));
  if (result.success) return result.data;
  throw new Error(z.prettifyError({ issues: result.error.issues.slice(0, 3) }));
}
