import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/button.tsx';
import { useTitle } from '../components/page.tsx';
import { paths } from '../lib/paths.ts';
import { useSession } from '../lib/session.ts';

export default function NotFoundPage() {
  const { t } = useTranslation();
  useTitle(t('notFound.title'));
  // Signed in, it stands inside the frame, which has the page's `main`.
  const Main = useSession().role ? 'div' : 'main';
  return (
    <Main className="grid min-h-[80dvh] place-content-center justify-items-center gap-4 p-6 text-center">
      <h1 className="text-2xl font-bold">{t('notFound.title')}</h1>
      <ButtonLink to={paths.landing} variant="primary">
        {t('notFound.home')}
      </ButtonLink>
    </Main>
  );
}
