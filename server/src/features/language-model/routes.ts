import { translationText } from '@porchlight/shared/contract';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import { type Complete, translate } from '../../assistant/phrasing/phrase-reply.ts';
import { AppError } from '../../domain/base/errors.ts';
import { usageByDay } from '../../domain/base/metered-model.ts';
import { mayLeave, TEAM } from '../../domain/knowledge/gate.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import type { Router } from '../../http/router.ts';
import type { Uses } from '../services.ts';

async function sayAnything(complete: Complete): Promise<void> {
  for await (const piece of complete({ system: 'Be brief.', user: 'Say OK.', maxTokens: 1000 })) {
    if (piece.trim()) return;
  }
  throw new Error('The reply is empty.');
}

export function languageModelRoutes(
  route: Router,
  { db, llm, llmCaps }: Uses<'db' | 'llm' | 'llmCaps'>,
): void {
  const run = async <T>(work: (complete: Complete) => Promise<T>) => {
    if (!llm) throw new Error('No language model is set up: LLM_BASE_URL is missing.');
    return llm.run(work);
  };

  route(
    'POST /api/assistant/translate',
    async ({ caller, body: { propertyId, question, answer, language, visibility } }) => {
      await authorize(db, caller, 'knowledge:write', propertyId);
      const faq = {
        question,
        answer,
        translations: {},
        visibility: visibility ?? DEFAULT_VISIBILITY,
      };
      if (!mayLeave(faq, TEAM, 'model')) {
        throw new AppError(
          'KEPT_FROM_MODEL',
          'Door codes and answers for the stay are never sent to a language model.',
        );
      }
      if (llm && !(await llm.withinCaps(propertyId))) {
        throw new AppError(
          'RATE_LIMITED',
          "This property has used today's calls to the language model.",
          { retryAfterSeconds: 3600 },
        );
      }
      return run(async (complete) =>
        translationText.parse({
          question: await translate(complete, question, language),
          answer: await translate(complete, answer, language),
        }),
      ).catch(() => {
        // The provider's own words may name its key or account, so only the admin's test shows them.
        throw new AppError('MODEL_FAILED', 'The language model gave no usable translation.', {
          retryAfterSeconds: 30,
        });
      });
    },
  );

  route('GET /api/assistant/usage', async () => ({
    model: llm?.model.name ?? null,
    caps: llmCaps,
    days: await usageByDay(db),
  }));

  route('POST /api/assistant/test', async () => {
    const start = performance.now();
    const problem = await run(sayAnything).then(
      () => null,
      (error: Error) => error.message,
    );
    return { problem, milliseconds: Math.round(performance.now() - start) };
  });
}
