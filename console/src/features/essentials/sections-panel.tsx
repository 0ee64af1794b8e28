import { SECTIONS, type Section } from '@porchlight/shared/rules/sections';
import { useTranslation } from 'react-i18next';
import { Collapsible } from '../../components/collapsible.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { report } from '../../lib/report.ts';
import { useMoveFaqMutation, useSectionsQuery } from './guest-page-api.ts';

const BY_ITSELF = 'auto';

export function SectionsPanel({ propertyId }: { propertyId: string }) {
  const { t } = useTranslation();
  const params = { propertyId };
  const [move] = useMoveFaqMutation();

  function choose(faqId: string, chosen: string): void {
    const section = chosen === BY_ITSELF ? null : (chosen as Section);
    report(move({ params, body: { faqId, section } }), 'sections.moved', 'errors.SERVER_ERROR');
  }

  return (
    <Panel title={t('sections.title')}>
      <Loaded query={useSectionsQuery({ params })} failed="errors.SERVER_ERROR">
        {(faqs) => (
          <>
            <p className="text-sm text-soft">
              {t(faqs.length > 0 ? 'sections.hint' : 'sections.empty')}
            </p>
            {SECTIONS.map((name) => {
              const within = faqs.filter(({ section }) => section === name);
              if (within.length === 0) return null;
              return (
                <Collapsible lazy key={name} title={`${t(`section.${name}`)} (${within.length})`}>
                  {within.map(({ _id, question, isMoved, canMove }) => (
                    <label
                      key={_id}
                      className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm"
                    >
                      <span className="min-w-0 flex-1 basis-48">{question}</span>
                      <select
                        className="control w-auto max-w-full"
                        disabled={!canMove}
                        value={name}
                        onChange={(event) => choose(_id, event.target.value)}
                      >
                        {SECTIONS.map((section) => (
                          <option key={section} value={section}>
                            {t(`section.${section}`)}
                          </option>
                        ))}
                        {isMoved && <option value={BY_ITSELF}>{t('sections.auto')}</option>}
                      </select>
                    </label>
                  ))}
                </Collapsible>
              );
            })}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
