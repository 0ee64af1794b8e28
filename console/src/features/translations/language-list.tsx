import type { TranslationOverview, TranslationState } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { Panel } from '../../components/panel.tsx';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { useSaveTranslationSettingsMutation } from './api.ts';
import { STATES } from './states.ts';

const COLORS: Record<TranslationState, string> = {
  host: 'bg-good',
  machine: 'bg-accent',
  stale: 'bg-bad',
  missing: 'bg-line',
};

function Progress({ texts }: { texts: Record<TranslationState, number> }) {
  const { t } = useTranslation();
  const format = useFormat();
  const present = STATES.filter((state) => texts[state] > 0);
  if (present.length === 0)
    return <p className="text-sm text-soft">{t('translations.nothingNeeded')}</p>;
  return (
    <div className="grid gap-1.5">
      <div className="flex h-2 gap-0.5 overflow-hidden rounded-full">
        {present.map((state) => (
          <span key={state} className={COLORS[state]} style={{ flexGrow: texts[state] }} />
        ))}
      </div>
      <p className="flex flex-wrap gap-x-3 text-sm text-soft">
        {present.map((state) => (
          <span key={state} className="flex items-center gap-1.5">
            <span className={`size-2 rounded-full ${COLORS[state]}`} />
            {t(`translations.state.${state}`)}: {format.number(texts[state])}
          </span>
        ))}
      </p>
    </div>
  );
}

/** The languages that guests use most come first. */
export function LanguageList({ overview }: { overview: TranslationOverview }) {
  const { t } = useTranslation();
  const [save] = useSaveTranslationSettingsMutation();
  const isOwner = Boolean(usePropertiesQuery().data?.owned.length);
  // Several ticks may be on their way before the first is read back.
  const [unsaved, setUnsaved] = useState<Language[]>();
  const ticked = unsaved ?? overview.settings.languages;

  async function tick(language: Language, isTicked: boolean): Promise<void> {
    const languages = isTicked ? [...ticked, language] : ticked.filter((it) => it !== language);
    setUnsaved(languages);
    const { error } = await save({ body: { languages } });
    if (!error) return;
    toast.error(explain(error, 'errors.SERVER_ERROR'));
    setUnsaved(undefined);
  }

  return (
    <Panel title={t('translations.languages')}>
      {isOwner && <p className="text-sm text-soft">{t('translations.tickHint')}</p>}
      <ul className="divide-y divide-line">
        {overview.languages
          .toSorted((a, b) => b.guests - a.guests)
          .map(({ language, texts, guests }) => (
            <li key={language} className="flex items-center gap-3">
              {isOwner && (
                <input
                  type="checkbox"
                  className="size-6 shrink-0 accent-ember"
                  aria-label={t('translations.tick', { language: LANGUAGE_NAMES[language] })}
                  checked={ticked.includes(language)}
                  onChange={({ target }) => tick(language, target.checked)}
                />
              )}
              <Link
                to={`?language=${language}`}
                className="flex min-w-0 flex-1 items-center gap-2 rounded-xl px-2 py-3 hover:bg-well"
              >
                <div className="grid min-w-0 flex-1 items-center gap-x-6 gap-y-1.5 md:grid-cols-[11rem_1fr]">
                  <p className="flex flex-wrap items-baseline justify-between gap-x-2 md:grid">
                    <span lang={language} className="font-semibold">
                      {LANGUAGE_NAMES[language]}
                    </span>
                    <span className="text-sm text-soft">
                      {t('translations.guests', { count: guests })}
                    </span>
                  </p>
                  <Progress texts={texts} />
                </div>
                <ChevronRight className="text-soft" />
              </Link>
            </li>
          ))}
      </ul>
      {overview.otherGuests > 0 && (
        <p className="text-sm text-soft">
          {t('translations.otherGuests', { count: overview.otherGuests })}
        </p>
      )}
    </Panel>
  );
}
