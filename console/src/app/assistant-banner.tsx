import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { useInstallationQuery } from '../lib/queries.ts';

const POLL_MS = { loading: 2000, keyword: 60_000, semantic: 0 };

/** Says so while the assistant answers without its model. */
export function AssistantBanner() {
  const { t } = useTranslation();
  const format = useFormat();
  const [pollingInterval, setPollingInterval] = useState(0);
  const { data } = useInstallationQuery(undefined, {
    pollingInterval,
    skipPollingIfUnfocused: true,
  });
  if (data && pollingInterval !== POLL_MS[data.assistant])
    setPollingInterval(POLL_MS[data.assistant]);

  if (!data || data.assistant === 'semantic') return null;
  return (
    <p className="border-b border-line bg-glow px-4 py-2 text-center text-sm">
      {t(`assistant.${data.assistant}`, { progress: format.percent(data.modelProgress) })}
    </p>
  );
}
