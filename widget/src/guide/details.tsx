import type { Guide } from '@porchlight/shared/contract';
import { Original } from '../lib/original.tsx';
import { withLinks } from '../lib/with-links.tsx';
import type { GuideView } from './guide-view.ts';

type Detail = Guide['details'][number];

function Note({ t, note }: GuideView & Pick<Detail, 'note'>) {
  if (!note) return null;
  return (
    <>
      <p class="note">{withLinks(note.text)}</p>
      <Original label={t('machine')} text={note.original} />
    </>
  );
}

/** House rules as sentences, and amenities in groups. Those that the home lacks come last. */
export function Details({ details, ...view }: GuideView & Pick<Guide, 'details'>) {
  const { t } = view;
  const rules = details.filter(({ group }) => !group);
  const amenities = details
    .filter(({ group }) => group)
    .sort((a, b) => Number(a.isMissing) - Number(b.isMissing));
  const headingOf = ({ group, isMissing }: Detail) => (isMissing ? t('missing') : group);
  return (
    <>
      {rules.length > 0 && (
        <>
          <h3>{t('rules')}</h3>
          <ul class="sheet rows rules">
            {rules.map(({ name, text, note }) => (
              <li key={name}>
                {text}
                <Note {...view} note={note} />
              </li>
            ))}
          </ul>
        </>
      )}
      {amenities.length > 0 && (
        <>
          <h3>{t('amenities')}</h3>
          <div class="sheet rows">
            {[...new Set(amenities.map(headingOf))].map((heading) => (
              <div key={heading} class="amenities">
                <h4 class="note">{heading}</h4>
                <ul>
                  {amenities
                    .filter((it) => headingOf(it) === heading)
                    .map(({ name, label, isMissing, note }) => (
                      <li
                        key={name}
                        class={`${isMissing ? 'lacks' : 'has'} ${note ? 'noted' : ''}`}
                      >
                        {label}
                        <Note {...view} note={note} />
                      </li>
                    ))}
                </ul>
              </div>
            ))}
          </div>
        </>
      )}
    </>
  );
}
