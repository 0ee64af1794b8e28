import type { Guide } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { Original } from '../lib/original.tsx';
import { withLinks } from '../lib/with-links.tsx';
import type { GuideView } from './guide-view.ts';
import { Photo } from './photo.tsx';
import { Pictogram } from './pictogram.tsx';

type Faq = Guide['faqs'][number];

/** Its photos are fetched only once it is open. */
function Entry({ faq, opens, ...view }: GuideView & { faq: Faq; opens?: boolean }) {
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? opens;
  return (
    <details
      class="faq"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== Boolean(isOpen) && setChoice(open)}
    >
      <summary>
        <span>{faq.question}</span>
        {faq.photoIds.length > 0 && <Pictogram name="photo" />}
      </summary>
      {isOpen && (
        <div class="entry">
          <p>{withLinks(faq.answer)}</p>
          {faq.note && <p class="notice">{faq.note}</p>}
          <Original label={view.t('machine')} text={faq.original} />
          {faq.photoIds.map((id) => (
            <Photo key={id} {...view} id={id} />
          ))}
        </div>
      )}
    </details>
  );
}

export const FaqList = ({ faqs, opens, ...view }: GuideView & { faqs: Faq[]; opens?: boolean }) =>
  faqs.map((faq) => <Entry key={faq._id} {...view} faq={faq} opens={opens} />);
