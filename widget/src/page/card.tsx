import type { Guide } from '@porchlight/shared/contract';
import type { ComponentChildren } from 'preact';
import { Emblem, type PictogramName } from '../guide/pictogram.tsx';

interface Props {
  icon: PictogramName;
  title: string;
  /** It is what the guest has to see to now. */
  isPressing?: boolean;
  children: ComponentChildren;
}

export function Card({ icon, title, isPressing, children }: Props) {
  return (
    <section class={isPressing ? 'sheet rows pressing' : 'sheet rows'}>
      <h3 class="sheet-title">
        <Emblem name={icon} />
        {title}
      </h3>
      {children}
    </section>
  );
}

export const factsOf = (guide: Guide | undefined, ...names: Guide['facts'][number]['name'][]) =>
  names.flatMap((name) => guide?.facts.find((fact) => fact.name === name) ?? []);

/** No more than a card has room for. The guide has the rest. */
export const faqsOf = (
  guide: Guide | undefined,
  isWanted: (faq: Guide['faqs'][number]) => boolean,
) => guide?.faqs.filter(isWanted).slice(0, 3) ?? [];
