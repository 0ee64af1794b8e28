import type { EngineName, EngineProblem } from '@porchlight/shared/contract';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { Notice } from './notice.tsx';

export const nameOfEngine = (engine: EngineName) =>
  ({ deepl: 'DeepL', libretranslate: 'LibreTranslate', model: t('llm.title') })[engine];

/** What is wrong with the translation engine. The pairs that it lacks are said together. */
export function EngineProblems({
  problems,
}: {
  problems: (EngineProblem & { message?: string })[];
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const general = problems.find(({ reason }) => reason !== 'pair');
  const pairs = problems
    .filter(({ reason }) => reason === 'pair')
    .map(({ pair }) =>
      pair
        .map((code) => (code === 'auto' ? t('translations.other') : format.language(code)))
        .join(' → '),
    );
  return (
    <>
      {general && (
        <Notice tone="bad">
          {t(`engine.${general.reason}`)} ({format.dateTime(general.seenAt)})
          {general.message && <p lang="en">{general.message}</p>}
        </Notice>
      )}
      <Notice tone="bad">
        {pairs.length > 0 && t('engine.pair', { pairs: pairs.join(', ') })}
      </Notice>
    </>
  );
}
