import { useFormat } from '../lib/format.ts';

interface Props {
  headings: string[];
  rows: { key: string; name: string; figures: number[] }[];
}

export function FiguresTable({ headings, rows }: Props) {
  const format = useFormat();
  return (
    <div className="card px-4 py-1">
      <table className="w-full text-right text-sm">
        <thead className="text-soft">
          <tr>
            {headings.map((heading) => (
              <th key={heading} className="py-2.5 pl-3 font-medium first:pl-0 first:text-left">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, figures }) => (
            <tr key={key} className="border-t border-line tabular-nums *:py-2.5">
              <td className="wrap-anywhere text-left font-medium">{name}</td>
              {figures.map((figure, at) => (
                <td key={headings[at + 1]}>{format.number(figure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
