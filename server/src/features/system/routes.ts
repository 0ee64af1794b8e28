import { AppError } from '../../domain/base/errors.ts';
import { tokenOf } from '../../http/caller.ts';
import type { Router } from '../../http/router.ts';
import type { Uses } from '../services.ts';
import type { Metrics } from './metrics.ts';
import { describeApi } from './openapi.ts';
import { checkReady, clockState, readStatus } from './status.ts';

export function systemRoutes(
  route: Router,
  services: Uses<
    | 'db'
    | 'clock'
    | 'storage'
    | 'mailer'
    | 'models'
    | 'llm'
    | 'engine'
    | 'backups'
    | 'publicUrl'
    | 'registration'
    | 'retentionDays'
  >,
  metrics: Metrics | undefined,
): void {
  const { clock, storage, mailer, models, llm } = services;
  route('GET /api/health', { perMinute: 6000 }, async () => ({
    status: 'ok' as const,
    assistant: models.mode,
  }));

  route('GET /api/ready', { perMinute: 6000 }, () => checkReady(storage));

  route('GET /api/metrics', async ({ request }) => {
    if (!metrics) throw new AppError('NOT_FOUND', 'Set METRICS_TOKEN to turn metrics on.');
    return Buffer.from(await metrics.text(tokenOf(request) ?? ''));
  });

  route('GET /api/status', { perMinute: 30 }, () => readStatus(services));

  route('GET /api/clock', () => clockState(services));

  route('POST /api/clock/confirm', () => clock.confirm());

  route('GET /api/address', async ({ request }) => ({ address: request.ip }));

  route('GET /api/installation', async () => ({
    registration: services.registration,
    mail: mailer.kind,
    assistant: models.mode,
    languageModel: Boolean(llm),
    translationEngine: services.engine?.name ?? null,
    retentionDays: services.retentionDays,
    modelProgress: models.embedder.status.progress,
  }));

  let description: Record<string, unknown> | undefined;
  route('GET /api/openapi.json', async () => {
    description ??= describeApi(services.publicUrl);
    return description;
  });
}
