import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { paths } from '../lib/paths.ts';
import { useStayQuestionsQuery } from '../lib/stays.ts';

const POLLING = { pollingInterval: 60_000, skipPollingIfUnfocused: true };

/** On every screen, since a guest may be without their door code until the host answers. */
export function StaysBanner() {
  const { t } = useTranslation();
  const count = useStayQuestionsQuery({}, POLLING).data?.length ?? 0;
  const { pathname } = useLocation();
  if (pathname === paths.stays || pathname === paths.dashboard || count === 0) return null;
  return (
    <Link
      to={paths.stays}
      className="border-b border-line bg-bad-wash px-4 py-2.5 text-center text-sm font-semibold text-bad underline -outline-offset-2 print:hidden"
    >
      {t('question.banner', { count })}
    </Link>
  );
}
