import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { describeApi } from './openapi.ts';

export function systemRoutes(route: Router, { settings, mailer, model, llm }: Context): void {
  route('GET /api/health', async () => ({ status: 'ok' as const, assistant: model.mode }), {
    perMinute: 6000,
  });

  route('GET /api/installation', async () => ({
    registration: settings.registration,
    mail: mailer.kind,
    assistant: model.mode,
    languageModel: Boolean(llm),
    retentionDays: settings.retentionDays,
    modelProgress: model.progress,
  }));

  let description: Record<string, unknown> | undefined;
  route('GET /api/openapi.json', async () => {
    description ??= describeApi(settings.publicUrl);
    return description;
  });
}
