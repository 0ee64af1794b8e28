import type { Guide } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { type Chapter, chaptersOf } from './chapters.ts';
import { Amenities, Rules } from './details.tsx';
import { Facts } from './facts.tsx';
import { FaqList } from './faq-list.tsx';
import type { GuideView } from './guide-view.ts';
import { Emblem, Pictogram } from './pictogram.tsx';

/** A search with no more results shows their answers at once. */
const FEW = 2;

interface Props extends GuideView {
  guide: Guide;
  /** The one section that is shown, unless the guest is searching. */
  only?: Chapter['name'];
  onChoose(name: Chapter['name'] | undefined): void;
}

export function GuideContents({ guide, only, onChoose, ...view }: Props) {
  const { t } = view;
  const [words, setWords] = useState('');
  const all = chaptersOf(guide);
  const title = (name: string, of: 'section' | 'fact') =>
    t((of === 'section' ? `section.${name}` : name) as 'title');
  const chosen = all.filter(({ name }) => name === only);
  const shown = words.trim()
    ? chaptersOf(guide, { words, title })
    : chosen.length > 0
      ? chosen
      : all;
  const opens = shown !== all && shown.flatMap(({ faqs }) => faqs).length <= FEW;
  if (all.length === 0) return <p class="note">{t('empty')}</p>;

  function choose(name: Chapter['name']): void {
    setWords('');
    onChoose(name === only ? undefined : name);
  }

  return (
    <>
      <input
        type="search"
        class="field"
        aria-label={t('search')}
        placeholder={t('search')}
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      {all.length > 1 && (
        <div class="sideways">
          {all.map(({ name }) => (
            <button
              type="button"
              key={name}
              class="chip"
              aria-pressed={shown === chosen && name === only}
              onClick={() => choose(name)}
            >
              <Pictogram name={name} />
              {t(`section.${name}`)}
            </button>
          ))}
        </div>
      )}
      {shown.map(({ name, facts, details, faqs }) => (
        <section key={name} class="sheet rows">
          <h3 class="sheet-title">
            <Emblem name={name} />
            {t(`section.${name}`)}
          </h3>
          <Facts {...view} facts={facts} guide={guide} />
          {name === 'amenities' ? (
            <Amenities {...view} details={details} />
          ) : (
            <Rules {...view} details={details} />
          )}
          <FaqList {...view} faqs={faqs} opens={opens} />
        </section>
      ))}
      {shown.length === 0 && <p class="note">{t('noMatches')}</p>}
    </>
  );
}
