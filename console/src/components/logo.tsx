import { Link } from 'react-router-dom';
import { paths } from '../lib/paths.ts';

export function Logo() {
  return (
    <Link
      to={paths.landing}
      className="inline-flex items-center gap-2.5 rounded-lg text-lg font-bold tracking-tight"
    >
      <img src="/favicon.svg" alt="" width={32} height={32} />
      Porchlight
    </Link>
  );
}
