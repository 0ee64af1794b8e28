import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../components/button.tsx';
import { useTitle } from '../components/page.tsx';
import { paths } from '../lib/paths.ts';

export default function NotFoundPage() {
  const { t } = useTranslation();
  useTitle(t('notFound.title'));
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center">
      <h1 className="text-2xl font-bold">{t('notFound.title')}</h1>
      <ButtonLink to={paths.landing} variant="primary">
        {t('notFound.home')}
      </ButtonLink>
    </main>
  );
}
