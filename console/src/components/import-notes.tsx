import type { Failure } from '@porchlight/shared/client';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { explain, hasCode } from '../lib/explain.ts';
import { Collapsible } from './collapsible.tsx';
import { Notice } from './notice.tsx';

/** The server words a file's problems itself, in the reader's language, since they name rows and cells. */
export function ImportProblem({ error }: { error: unknown }) {
  const { t } = useTranslation();
  if (!error) return null;
  const { message } = error as Failure;
  const tooLarge =
    hasCode(error, 'TOO_LARGE') && t('import.tooLarge', { max: LIMITS.importMegabytes });
  return (
    <Notice tone="bad">
      {tooLarge ||
        (hasCode(error, 'UNREADABLE_FILE') ? message : explain(error, 'errors.SERVER_ERROR'))}
    </Notice>
  );
}

export function ImportWarnings({ warnings }: { warnings: string[] }) {
  const { t } = useTranslation();
  if (warnings.length === 0) return null;
  return (
    <Collapsible
      title={t('import.warnings', { number: warnings.length })}
      isOpen={warnings.length < 5}
    >
      <ul className="grid list-disc grid-cols-1 gap-1 pl-5 text-sm">
        {[...new Set(warnings)].slice(0, 200).map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </Collapsible>
  );
}
