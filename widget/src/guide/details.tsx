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

type Props = GuideView & Pick<Guide, 'details'>;

export function Rules({ details, ...view }: Props) {
  if (details.length === 0) return null;
  return (
    <ul class="rows rules">
      {details.map(({ name, text, note }) => (
        <li key={name}>
          {text}
          <Note {...view} note={note} />
        </li>
      ))}
    </ul>
  );
}

/** In their groups. Those that the home lacks come last. */
export function Amenities({ details, ...view }: Props) {
  const amenities = [...details].sort((a, b) => Number(a.isMissing) - Number(b.isMissing));
  const headingOf = ({ group, isMissing }: Detail) => (isMissing ? view.t('missing') : group);
  return [...new Set(amenities.map(headingOf))].map((heading) => (
    <div key={heading} class="amenities">
      <h4 class="note">{heading}</h4>
      <ul>
        {amenities
          .filter((it) => headingOf(it) === heading)
          .map(({ name, label, isMissing, note }) => (
            <li key={name} class={`${isMissing ? 'lacks' : 'has'} ${note ? 'noted' : ''}`}>
              {label}
              <Note {...view} note={note} />
            </li>
          ))}
      </ul>
    </div>
  ));
}
