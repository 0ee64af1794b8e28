import type { TranslatedText, TranslationState } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { ArrowLeft, Languages } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { SearchBox } from '../../components/field.tsx';
import { Section } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { PropertyFilter } from '../../components/property-filter.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { paths } from '../../lib/paths.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { useTranslatedTextsQuery } from './api.ts';
import { STATES } from './states.ts';
import { TextCard } from './text-card.tsx';
import { TextDialog } from './text-dialog.tsx';

interface Props {
  language: Language;
  counts: Record<TranslationState, number>;
}

export function TextList({ language, counts }: Props) {
  const { t } = useTranslation();
  const [filter, setFilter] = useState<{
    state?: TranslationState;
    propertyId?: string;
    search: string;
    page: number;
  }>({ search: '', page: 1 });
  const narrow = (change: Partial<typeof filter>) => setFilter({ ...filter, page: 1, ...change });
  const search = useDebounced(filter.search.slice(0, 200));
  const query = useTranslatedTextsQuery({ query: { ...filter, search, language } });
  const [edited, setEdited] = useState<TranslatedText>();

  // The counts follow the engine's work, and the list follows them.
  const { refetch } = query;
  const [first] = useState(counts.machine);
  useEffect(() => void (counts.machine !== first && refetch()), [counts.machine, first, refetch]);

  const back = (
    <ButtonLink variant="quiet" icon={ArrowLeft} to={paths.translations}>
      {t('translations.allLanguages')}
    </ButtonLink>
  );
  return (
    <Section title={LANGUAGE_NAMES[language]} action={back}>
      <Toggles<TranslationState | ''>
        label={t('translations.show')}
        options={[
          ['', t('translations.all')],
          ...STATES.map(
            (state) => [state, `${t(`translations.state.${state}`)} · ${counts[state]}`] as const,
          ),
        ]}
        value={filter.state ?? ''}
        onChange={(state) => narrow({ state: state || undefined })}
      />
      <div className="grid items-end gap-3 md:grid-cols-2">
        <SearchBox
          label={t('translations.search')}
          value={filter.search}
          onChange={(search) => narrow({ search })}
        />
        <PropertyFilter
          value={filter.propertyId}
          onChange={(propertyId) => narrow({ propertyId })}
        />
      </div>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {({ texts, total }) => (
          <>
            {texts.length === 0 && <Empty icon={Languages} text={t('translations.noTexts')} />}
            {texts.map((text) => (
              <TextCard
                key={text._id}
                text={text}
                language={language}
                onEdit={() => setEdited(text)}
              />
            ))}
            <Pager
              number={filter.page}
              total={Math.ceil(total / LIMITS.translationsOnPage)}
              hasMore={total > filter.page * LIMITS.translationsOnPage}
              onTurn={(page) => narrow({ page })}
            />
          </>
        )}
      </Loaded>
      {edited && (
        <TextDialog
          text={edited}
          language={language}
          current={query.data?.texts ?? []}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Section>
  );
}
