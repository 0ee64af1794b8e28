import { digest } from '../../db/secrets.ts';
import { ApiError } from '../../http/api-error.ts';
import { tokenOf } from '../../http/caller.ts';
import type { Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import type { Metrics } from './metrics.ts';
import { describeApi } from './openapi.ts';
import { readStatus } from './status.ts';

export function systemRoutes(route: Router, context: Context, metrics: Metrics | undefined): void {
  const { db, settings, mailer, model, llm } = context;
  route('GET /api/health', async () => ({ status: 'ok' as const, assistant: model.mode }), {
    perMinute: 6000,
  });

  route(
    'GET /api/ready',
    async () => {
      await db.selectFrom('secrets').select('name').limit(1).execute();
      return { status: 'ready' as const };
    },
    { perMinute: 6000 },
  );

  route('GET /api/metrics', async ({ request }) => {
    if (!metrics || !settings.metricsToken)
      throw new ApiError('NOT_FOUND', 'Set METRICS_TOKEN to turn metrics on.');
    // Digests are compared, so the time taken tells nothing of the token.
    if (digest(tokenOf(request) ?? '') !== digest(settings.metricsToken))
      throw new ApiError('UNAUTHORIZED', 'Send METRICS_TOKEN as the bearer token.');
    return Buffer.from(await metrics.text());
  });

  route('GET /api/status', () => readStatus(context), { perMinute: 30 });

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
