import { CutList, type CutListProps } from '../../components/cut-list.tsx';
import { Section } from '../../components/page.tsx';
import { useFormat } from '../../lib/format.ts';

/** One kind of work, with how much there is of it. Nothing if there is none. */
export function Worklist({ title, ...list }: CutListProps & { title: string }) {
  const format = useFormat();
  const { total = list.children.length } = list;
  if (total === 0) return null;
  return (
    <Section
      title={title}
      action={<span className="mr-auto -ml-2 text-soft tabular-nums">{format.number(total)}</span>}
    >
      <CutList {...list} />
    </Section>
  );
}
