import { translationText } from '@porchlight/shared/contract';
import { looksLikeDoorCode } from '@porchlight/shared/rules/door-code';
import { type Complete, translate } from '../../assistant/phrasing/phrase-reply.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty } from '../properties/permissions.ts';
import { metered, usageByDay, withinCaps } from './usage.ts';

async function sayAnything(complete: Complete): Promise<void> {
  for await (const piece of complete({ system: 'Be brief.', user: 'Say OK.', maxTokens: 1000 })) {
    if (piece.trim()) return;
  }
  throw new Error('The reply is empty.');
}

export function languageModelRoutes(route: Router, context: Context): void {
  const { db, llm, settings } = context;

  route(
    'POST /api/assistant/translate',
    async ({ caller, body: { propertyId, question, answer, language, visibility } }) => {
      await managedProperty(db, caller.id, propertyId);
      if (visibility === 'stay' || looksLikeDoorCode(question, answer)) {
        throw new ApiError(
          'KEPT_FROM_MODEL',
          'Door codes and answers for the stay are never sent to a language model.',
        );
      }
      if (llm && !(await withinCaps(context, propertyId))) {
        throw new ApiError(
          'RATE_LIMITED',
          "This property has used today's calls to the language model.",
          { retryAfterSeconds: 3600 },
        );
      }
      return metered(context, async (complete) =>
        translationText.parse({
          question: await translate(complete, question, language),
          answer: await translate(complete, answer, language),
        }),
      ).catch(() => {
        // The provider's own words may name its key or account, so only the admin's test shows them.
        throw new ApiError('MODEL_FAILED', 'The language model gave no usable translation.', {
          retryAfterSeconds: 30,
        });
      });
    },
  );

  route('GET /api/assistant/usage', async () => ({
    model: llm?.name ?? null,
    caps: settings.llmCaps,
    days: await usageByDay(db),
  }));

  route('POST /api/assistant/test', async () => {
    const start = performance.now();
    const problem = await metered(context, sayAnything).then(
      () => null,
      (error: Error) => error.message,
    );
    return { problem, milliseconds: Math.round(performance.now() - start) };
  });
}
