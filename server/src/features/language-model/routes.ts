import { sayAnything } from '../../adapters/language-model.ts';
import { usageByDay } from '../../domain/base/metered-model.ts';
import type { Routes, Uses } from '../services.ts';

export const languageModelRoutes: Routes<Uses<'db' | 'llm' | 'llmCaps'>> = (
  route,
  { db, llm, llmCaps },
) => {
  route('GET /api/assistant/usage', async () => ({
    model: llm?.model.name ?? null,
    caps: llmCaps,
    days: await usageByDay(db),
  }));

  route('POST /api/assistant/test', async () => {
    if (!llm)
      return { problem: 'No language model is set up: LLM_BASE_URL is missing.', milliseconds: 0 };
    const start = performance.now();
    const problem = await llm.run(sayAnything).then(
      () => null,
      (error: Error) => error.message,
    );
    return { problem, milliseconds: Math.round(performance.now() - start) };
  });
};
