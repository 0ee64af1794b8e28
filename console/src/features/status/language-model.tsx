import type { Reply } from '@porchlight/shared/contract';
import { PlugZap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { FiguresTable } from '../../components/figures-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { useTestConnectionMutation } from './api.ts';

export function LanguageModel({ model, caps, days }: Reply<'GET /api/assistant/usage'>) {
  const { t } = useTranslation();
  const format = useFormat();
  const [test, { data, error, isLoading }] = useTestConnectionMutation();
  if (!model) return <p className="card p-4 text-soft">{t('llm.off')}</p>;
  return (
    <>
      <div className="card grid grid-cols-1 gap-3 p-4">
        <p className="font-medium">{model}</p>
        <p className="text-soft">{t('llm.caps', caps)}</p>
        <Button
          icon={PlugZap}
          busy={isLoading}
          className="justify-self-start"
          onClick={() => test({})}
        >
          {t('llm.test')}
        </Button>
        <Notice tone="good">
          {data?.problem === null && t('llm.works', { milliseconds: data.milliseconds })}
        </Notice>
        <Notice tone="bad">
          {error
            ? explain(error, 'errors.SERVER_ERROR')
            : data?.problem && t('llm.fails', { problem: data.problem })}
        </Notice>
      </div>
      {days.length > 0 && (
        <FiguresTable
          headings={[t('llm.day'), t('llm.calls'), t('llm.fallbacks'), t('llm.tokens')]}
          rows={days.map(({ day, calls, fallbacks, tokens }) => ({
            key: day,
            name: format.date(`${day}T12:00`),
            figures: [calls, fallbacks, tokens],
          }))}
        />
      )}
    </>
  );
}
