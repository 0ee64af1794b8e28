import type { Uses } from '../features/services.ts';

/**
 * Reads every property's knowledge while the model loads, and then embeds it, so that no guest
 * waits for either after a restart or an upgrade. Returns the way to stop.
 */
export function warmInBackground({ knowledge, models, log }: Uses<'knowledge' | 'models' | 'log'>) {
  const stopping = new AbortController();
  const warm = () => knowledge.warmAll(stopping.signal);
  const done = warm()
    .then(() => models.embedder.start())
    .then(warm)
    .catch((err: unknown) => log.error({ err }, 'FAQs were not read ahead'));
  return () => {
    stopping.abort();
    return done;
  };
}
